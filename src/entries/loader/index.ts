// dist/lazy/memory-games.js. It fetches what a game needs when the reader nears it.
import type { Language } from '../../languages/messages.js';
import { wipeBrowserStores } from '../../storage/wipe.js';
import { extendApi, publishApi } from '../page-api.js';
import { findCore, hasRun, run, shared, withCore, type Part } from '../parts.js';
import { download } from './files.js';
import { languageAt } from './language.js';
import { clearPlaceholder, hasFocus, showFailure, showPlaceholder } from './placeholder.js';

type Game = HTMLElement & { updateComplete?: Promise<unknown> };

const TAGS = Object.keys(BUILT.games);
const GAMES = `${TAGS},[data-memory-game]`;

const languages = new Set<Language>();
const waiting = new WeakSet<Element>();

const isDiv = (game: Game) => !TAGS.includes(game.localName);
const tagOf = (game: Game) =>
  isDiv(game) ? game.dataset.memoryGame!.toLowerCase().replace(/[^\w-]/g, '') : game.localName;
const isMissing = (tag: string) => TAGS.includes(tag) && !customElements.get(tag);
const isReady = (game: Game) => !isMissing(tagOf(game)) && (!isDiv(game) || findCore());

/** Runs those that the page still lacks, in order, once all have arrived and `others` is done. */
async function bring(names: string[], others?: unknown) {
  const lacking = names.filter((name) => !hasRun(name));
  const [parts] = await Promise.all([Promise.all(lacking.map(download<Part>)), others]);
  lacking.forEach((name, index) => run(name, parts[index]!));
}

/** Gives nothing where the download fails, since English is better than no game. */
async function bringLanguage(game: Game) {
  const lang = languageAt(game);
  const language = lang ? await download<Language>(lang).catch(() => undefined) : undefined;
  if (language && !languages.has(language)) {
    languages.add(language);
    withCore((core) => core.addLanguage(language));
  }
  return language;
}

/** Before the core has run. The browser's stores are cleared at once; a page's own takes a shell. */
async function clearEarly() {
  if (findCore()) return;
  wipeBrowserStores(BUILT.keys);
  for (const shell of document.querySelectorAll('game-shell')) {
    if (!shell.store) continue;
    await bring(['core']);
    await shell.updateComplete;
    findCore()!.clearRecords();
  }
}

const hold = (game: Game) => showPlaceholder(game, BUILT.games[tagOf(game)]?.name ?? '');

/** Hands the placeholder's focus on to what takes its place. */
async function release(game: Game) {
  const hadFocus = waiting.delete(game) && hasFocus(game);
  clearPlaceholder(game);
  if (isDiv(game)) {
    // Until its style is brought up to date, Chromium logs a note for each measurement inside it.
    game.checkVisibility();
    findCore()!.mount(game);
  }
  if (!hadFocus) return;
  const inner = game.querySelector<Game>(GAMES) ?? game;
  await inner.updateComplete;
  (inner.shadowRoot?.querySelector<Game>('[part~=frame]') ?? inner).focus({ preventScroll: true });
}

async function load(game: Game) {
  const tag = tagOf(game);
  const language = bringLanguage(game);
  if (isReady(game)) return;
  try {
    // A div needs the core, which also says what is wrong with an unknown game.
    await bring(isMissing(tag) ? BUILT.games[tag]!.parts : ['core'], language);
  } catch (error) {
    // The browser has already reported a failed download, which comes with no error.
    if (error) reportError(error);
    const spoken = await language;
    if (!waiting.has(game)) return;
    showFailure(game, spoken, () => {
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

/** Any script on the page may bring the code that a game waits for. */
async function notice(game: Game) {
  nearness.observe(game);
  if (waiting.has(game)) return;
  if (!isReady(game)) {
    waiting.add(game);
    hold(game);
    if (isMissing(tagOf(game))) await customElements.whenDefined(tagOf(game));
    if (isDiv(game)) await new Promise(withCore);
  }
  await release(game);
}

function scan(root: Partial<Game>) {
  if (root.matches?.(GAMES)) void notice(root as Game);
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

publishApi();
if (!shared.hasLoader) {
  shared.hasLoader = true;
  extendApi('mount', watch);
  extendApi('clearRecords', clearEarly);
  watch();
  // A div cannot be mounted until the parser has passed its end.
  addEventListener('DOMContentLoaded', () => watch());
}
