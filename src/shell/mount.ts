import type { GameDefinition } from '../core/definition.js';
import { definedGames } from '../page/define.js';
import { PICTURE, isParsed, warnOnce } from '../page/dom.js';
import { attributeOf, cleanValue } from '../core/options.js';
import { definition as shellDefinition } from './definition.js';

const MOUNT_POINT = '[data-memory-game]';
const SHELL = shellDefinition.tag;

const holdsDeck = (content: Element) =>
  !!content.querySelector('table,dl,ul,ol,[slot=deck]') ||
  [PICTURE, 'audio'].some((faces) => content.querySelectorAll(faces).length > 1);

const DATED_DECK = '[slot=deck]:is(template,[data-date],[data-heading])';
const datedDecksIn = (point: Element) =>
  point.querySelectorAll(`:scope>${DATED_DECK},:scope>p>${DATED_DECK}`);

/** Creates an element with those of the mount point's `data-` options that it takes. */
function createFrom(point: Element, { tag, options }: Pick<GameDefinition, 'tag' | 'options'>) {
  const element = point.ownerDocument.createElement(tag);
  // The game takes its language from the shell.
  for (const name of [
    ...Object.keys(options).map(attributeOf),
    ...(tag === SHELL ? ['lang'] : []),
  ]) {
    const value = point.getAttribute(`data-${name}`);
    if (value !== null) element.setAttribute(name, value);
  }
  return element;
}

/** Another script may yet define it, so it is called unknown only once the page has loaded. */
function awaitGame(point: Element, tag: string) {
  const isKnown = () => definedGames().has(tag);
  customElements.whenDefined(tag).then(
    () => isKnown() && mountOne(point),
    // No element can have such a name.
    () => {},
  );
  const warnIfUnknown = () => {
    const allowed = [...definedGames().keys()].sort().join(', ');
    // The loader fetches a game that it marks as waiting.
    if (isKnown() || point.hasAttribute('data-game-waiting')) return;
    warnOnce(point, `Unknown data-memory-game="${tag}". Allowed: ${allowed}.`);
  };
  if (document.readyState === 'complete') queueMicrotask(warnIfUnknown);
  else addEventListener('load', warnIfUnknown, { once: true });
}

function mountOne(point: Element) {
  // Looks at the markup, since a clone of a mounted element is a new one.
  const mounted = point.querySelector(SHELL);
  if (mounted) return mounted.firstElementChild?.append(...datedDecksIn(point));
  if (!isParsed(point)) return;
  const tag = cleanValue(point.getAttribute('data-memory-game')).toLowerCase();
  const definition = definedGames().get(tag);
  if (!definition) return awaitGame(point, tag);
  const [shell, game] = [createFrom(point, shellDefinition), createFrom(point, definition)];
  const content = point.ownerDocument.createElement('div');
  shell.append(game, ...point.querySelectorAll(':scope>[slot=cover]'));
  game.append(...point.querySelectorAll(':scope>[slot=result],:scope>p>[slot=result]'));
  game.append(...datedDecksIn(point));
  content.append(...point.childNodes);
  content.slot = definition.takesDeck && holdsDeck(content) ? 'deck' : 'fallback';
  game.append(content);
  point.append(shell);
}

/** Puts a shell and a game inside each `data-memory-game` element at or under `root`. */
export function mount(root: ParentNode = document): void {
  const points = [...root.querySelectorAll(MOUNT_POINT)];
  if ((root as Element).matches?.(MOUNT_POINT)) points.unshift(root as Element);
  points.forEach(mountOne);
}
