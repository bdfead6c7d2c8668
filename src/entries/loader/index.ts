// dist/lazy/memory-games.js. It stands in for the single script, and fetches what a game needs
// when the reader nears it.
import type { Language } from '../../languages/messages.js';
import { wipeBrowserStores } from '../../storage/wipe.js';
import { findApi, publishApi, type Code } from '../page-api.js';
import type * as Core from './core.js';
import { download, run, type Factory } from './files.js';
import { languageAt } from './language.js';
import { clearPlaceholder, hasFocus, showFailure, showPlaceholder } from './placeholder.js';

type Game = HTMLElement & { updateComplete?: Promise<unknown> };

const TAGS = Object.keys(BUILT.games);
const GAMES = `${TAGS},[data-memory-game]`;

const earlier = findApi();
/** Undefined until the single script or the loader's own first file has run. */
let code: Code | undefined = earlier;
let announceCode: () => void;
const codeArrived = new Promise<void>((resolve) => (announceCode = resolve));
const earlyLocales: Parameters<Code['addLocale']>[] = [];
const languages = new Set<string>();
const waiting = new WeakSet<Element>();

const isDiv = (game: Game) => !TAGS.includes(game.localName);
const tagOf = (game: Game) =>
  isDiv(game) ? game.dataset.memoryGame!.toLowerCase().replace(/[^\w-]/g, '') : game.localName;

/** A guess, which saves a round trip. The game itself knows whether it needs its later code. */
const isElaborate = (game: Game) => /daily|resume|fit|players|<(td|dt|li|img)/.test(game.outerHTML);

function adopt(offered: Code) {
  if (code) return false;
  code = offered;
  for (const call of earlyLocales) code.addLocale(...call);
  announceCode();
  return true;
}

/** The single script may have arrived during the download. */
const start = (core: Factory) => code ?? run<typeof Core>('core', core).start(adopt);

/** The browser's stores are cleared at once. A store of the page's own takes a shell's code. */
async function clearEarly() {
  wipeBrowserStores(BUILT.keys);
  for (const shell of document.querySelectorAll('game-shell')) {
    if (!shell.store) continue;
    start(await download('core'));
    await shell.updateComplete;
    code!.clearRecords!();
  }
}

function hold(game: Game) {
  showPlaceholder(game, BUILT.games[tagOf(game)] ?? '');
}

/** Hands the placeholder's focus on to what takes its place. */
async function release(game: Game) {
  const hadFocus = waiting.delete(game) && hasFocus(game);
  clearPlaceholder(game);
  if (isDiv(game)) {
    // Until its style is brought up to date, Chromium logs a note for each measurement inside it.
    game.checkVisibility();
    code!.mount(game);
  }
  if (!hadFocus) return;
  const inner = game.querySelector<Game>(GAMES) ?? game;
  await inner.updateComplete;
  (inner.shadowRoot?.querySelector<Game>('[part~=frame]') ?? inner).focus({ preventScroll: true });
}

async function load(game: Game) {
  const [tag, lang] = [tagOf(game), languageAt(game)];
  // For an unknown game the first file alone is fetched, which says what is wrong.
  const lacksGame = () => TAGS.includes(tag) && !customElements.get(tag);
  try {
    const wantsAll = lacksGame() && isElaborate(game);
    const [core, element, language] = await Promise.all([
      waiting.has(game) && download('core'),
      waiting.has(game) && lacksGame() && download(tag),
      // English is better than no game, and the game itself asks again for its later code.
      lang && download(lang).catch(() => {}),
      wantsAll && download('core-later').catch(() => {}),
      wantsAll && download(`${tag}-later`).catch(() => {}),
    ]);
    if (core) start(core);
    if (lang && language && code && !languages.has(lang)) {
      const locale = run<Language>(lang, language);
      languages.add(lang);
      if (code.addLanguage) code.addLanguage(locale);
      else code.addLocale(lang, locale.messages);
    }
    if (element && lacksGame()) run(tag, element);
  } catch (error) {
    // The browser has already reported a failed download, which comes with no error.
    if (error) reportError(error);
    if (!waiting.has(game)) return;
    showFailure(game, () => {
      hold(game);
      game.focus();
      void load(game);
    });
  }
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (!isIntersecting) continue;
      nearness.unobserve(target);
      void load(target as Game);
    }
  },
  { rootMargin: '100%' },
);

function notice(game: Game) {
  nearness.observe(game);
  if (waiting.has(game)) return;
  if (isDiv(game) ? code : customElements.get(game.localName)) return void release(game);
  waiting.add(game);
  hold(game);
  void (isDiv(game) ? codeArrived : customElements.whenDefined(game.localName)).then(() =>
    release(game),
  );
}

function scan(root: Partial<Game>) {
  if (root.matches?.(GAMES)) notice(root as Game);
  root.querySelectorAll?.<Game>(GAMES).forEach(notice);
}

const changes = new MutationObserver((records) => {
  for (const { attributeName, target, addedNodes } of records) {
    (attributeName ? [target] : addedNodes).forEach((node) => scan(node as Game));
  }
});

function watch(root: ParentNode = document) {
  changes.observe(root, { subtree: true, childList: true, attributeFilter: ['lang'] });
  scan(root as Game);
}

if (earlier && !earlier.clearRecords) {
  console.warn('memory-games: An older copy loaded first, and ignores data-game-consent.');
  earlier.clearRecords = () => wipeBrowserStores(BUILT.keys);
}
if (!earlier) {
  publishApi(
    {
      version: BUILT.version,
      mount: watch,
      addLocale: (...call) => void (code ? code.addLocale(...call) : earlyLocales.push(call)),
      clearRecords: () => void (code?.clearRecords ?? clearEarly)(),
      adopt,
    },
    'adopt',
  );
}
// A second loader has nothing to add. Beside the single script, this one adds languages and divs.
if (!earlier?.adopt) {
  watch();
  // A div cannot be mounted until the parser has passed its end.
  addEventListener('DOMContentLoaded', () => watch());
}
