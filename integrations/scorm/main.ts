// Reports the page's games to a SCORM 1.2 platform, through their events and the shell's `store`.
import type { GameShell } from '../../src/shell/element.ts';
import { Attempt } from './attempt.ts';
import { gradeOf } from './grade.ts';
import { showNotRecorded } from './notice.ts';
import { Objectives } from './objectives.ts';
import { Outbox } from './outbox.ts';
import { findPlatform } from './platform.ts';
import { learnerStore } from './store.ts';

/** A commit can be a request that blocks the page, so moves share one. */
const COMMIT_DELAY_MS = 10_000;
const SUSPEND_DATA = 'cmi.suspend_data';

/** Gives how long the page has been in view. */
function startStopwatch() {
  let [total, since, isRunning] = [0, performance.now(), !document.hidden];
  function read() {
    const now = performance.now();
    if (isRunning) total += now - since;
    [since, isRunning] = [now, !document.hidden];
    return total;
  }
  document.addEventListener('visibilitychange', read);
  return read;
}

const platform = findPlatform();
let isStarted = platform.start();
const outbox = new Outbox(platform, () => navigator.onLine);
const attempt = new Attempt(platform, outbox, startStopwatch());
export const objectives = new Objectives(platform, outbox);
/** The games that have had a result, which says whether it is recorded. */
const finishedGames = new Set<Element>();

let timer: number | undefined;
function commit() {
  clearTimeout(timer);
  timer = undefined;
  attempt.tellTime();
  outbox.commit();
  for (const game of finishedGames) showNotRecorded(game, !attempt.isRecorded);
  if (isStarted && !outbox.isEmpty) commitLater();
}

function commitLater() {
  timer ??= window.setTimeout(commit, COMMIT_DELAY_MS);
}

// A phone may end a hidden page without another word.
const commitSoon = () => (document.hidden ? commit() : commitLater());

const store = learnerStore(platform.get(SUSPEND_DATA), (suspendData) => {
  outbox.put(SUSPEND_DATA, suspendData);
  commitSoon();
});

function handOutStore() {
  for (const shell of document.querySelectorAll<GameShell>('game-shell')) shell.store ??= store;
}
handOutStore();
// A shell that is parsed or mounted later gets it before its game first draws.
new MutationObserver(handOutStore).observe(document, { childList: true, subtree: true });

document.addEventListener('game-progress', ({ detail }) => {
  const grade = gradeOf(detail, true);
  if (!grade) return;
  attempt.raise(grade);
  commitSoon();
});
document.addEventListener('game-end', ({ detail, target }) => {
  if (detail.outcome === 'abandoned') return;
  const game = target as Element;
  if (finishedGames.size) attempt.repeatEarned();
  finishedGames.add(game);
  attempt.raise(gradeOf(detail, !!game.shadowRoot?.querySelector('[part~="next"]'))!);
  commit();
});
document.addEventListener('visibilitychange', () => document.hidden && commit());
addEventListener('online', commit);
// Even a page that Back can restore: Moodle counts the time only at the finish.
addEventListener('pagehide', () => {
  commit();
  platform.finish();
});
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) isStarted = platform.start();
});
commit();
