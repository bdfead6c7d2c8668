// The preview shows a real result, so it plays a run: at random, through public parts, sped up.
import { withSettings, type Embed } from '../../outputs/embed.ts';
import type { Pair } from '../../project/types.ts';

const SPEED = 25;
const PATIENCE_MS = 15_000;
const NOT_A_MOVE = [
  ...['menu', 'boss', 'back', 'restart', 'undo-run', 'replay', 'difficulty'],
  ...['untimed', 'mute', 'sound', 'matched', 'face-up'],
].map((part) => `[part~="${part}"]`);
const MOVES = `button:not(:disabled, [aria-disabled="true"], ${NOT_A_MOVE})`;

const CONDITIONS = ['data-outcome', 'data-stars', 'data-score', 'hidden'];

const PAIRS_PLAYED = 3;

/** The first pairs that share no card. A closing message waits for the whole list, so it is cut. */
function shortList(pairs: Pair[]): Pair[] {
  const looks = ({ faces }: Pair) => faces.map(({ picture, text }) => picture ?? text);
  const taken: Pair[] = [];
  for (const pair of pairs) {
    const isApart = !taken.flatMap(looks).some((look) => looks(pair).includes(look));
    if (isApart && taken.length < PAIRS_PLAYED) taken.push(pair);
  }
  return taken.length < 2 ? pairs : taken;
}

/** A short and silent run. */
export const asSample = (embed: Embed) =>
  withSettings(
    { ...embed, pairs: shortList(embed.pairs) },
    {
      pairs: String(PAIRS_PLAYED),
      difficulty: '',
      sound: 'off',
      speak: '',
      'move-limit': '',
      'time-limit': '',
    },
  );

/** Speeds up a page's clock, and keeps its game from taking the focus from the builder's fields. */
export function prepareForSample(view: typeof window) {
  view.HTMLElement.prototype.focus = () => {};
  const [now, setTimeout] = [view.performance.now.bind(view.performance), view.setTimeout];
  view.performance.now = () => now() * SPEED;
  const sooner = (run: () => void, delay = 0) => setTimeout.call(view, run, delay / SPEED);
  Object.assign(view, { setTimeout: sooner });
}

function move(game: ShadowRoot) {
  for (const input of game.querySelectorAll<HTMLInputElement>(
    'input[part~=answer], [part~=participant]',
  )) {
    input.value = '1';
    input.dispatchEvent(new Event('input', { bubbles: true }));
  }
  const moves = game.querySelectorAll<HTMLElement>(MOVES);
  moves[Math.floor(Math.random() * moves.length)]?.click();
}

/** Resolves when the game shows its result, leaves the page, or has taken too long. */
export async function playToResult(game: Element) {
  // Random moves may win nothing, and the closing message is what the user has come to see.
  const [message, ...others] = game.querySelectorAll('div[slot=result]');
  for (const other of others) other.remove();
  for (const closing of [message, game.querySelector('a[slot=result]')]) {
    for (const name of CONDITIONS) closing?.removeAttribute(name);
  }
  // A code is shown only after a win, which random moves bring in Memory Match alone.
  const code = message?.getAttribute('data-code');
  if (code && game.localName !== 'memory-match') {
    message!.removeAttribute('data-code');
    message!.append(` ${code}`);
  }
  const deadline = performance.now() + PATIENCE_MS;
  while (game.isConnected && performance.now() < deadline) {
    if (game.shadowRoot?.querySelector('[part~="result"]')) return;
    if (game.shadowRoot) move(game.shadowRoot);
    await new Promise((resolve) => setTimeout(resolve));
  }
}
