// Reports the page's games to a SCORM 1.2 platform, through their events and the shell's `store`.
import type { Grade } from '../../src/core/game.ts';
import type { MemoryQuiz } from '../../src/games/memory-quiz/define.ts';
import type { GameShell } from '../../src/shell/element.ts';
import { Attempt } from './attempt.ts';
import { showReceipt, type Receipt } from './notice.ts';
import { Objectives } from './objectives.ts';
import { Outbox } from './outbox.ts';
import { findPlatform } from './platform.ts';
import { reportSpan } from './spans.ts';
import { learnerStore } from './store.ts';
import { reportWord } from './words.ts';

type Game = Element & { grade: Grade | undefined };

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
const objectives = new Objectives(platform, outbox);
/** For each game that has had a result. The latest one has no receipt until it is recorded. */
const receipts = new Map<Game, Receipt | undefined>();

let timer: number | undefined;
function commit() {
  clearTimeout(timer);
  timer = undefined;
  attempt.tellTime();
  outbox.commit();
  for (const [game, receipt] of receipts) {
    if (!receipt && attempt.isRecorded) receipts.set(game, { at: new Date(), mark: attempt.mark });
    showReceipt(game, receipts.get(game));
  }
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

/** The pairs that each quiz's round has asked. Any later answer has had help. */
const asked = new WeakMap<Element, Set<number>>();

document.addEventListener('game-start', ({ target }) => asked.delete(target as Game));
document.addEventListener('game-answer', ({ detail, target }) => {
  const game = target as MemoryQuiz;
  const pairs = asked.get(game) ?? new Set();
  if (!pairs.has(detail.pair)) reportWord(objectives, detail, game.ask === 'both');
  asked.set(game, pairs.add(detail.pair));
  commitSoon();
});
document.addEventListener('game-progress', ({ target }) => {
  const { grade } = target as Game;
  if (!grade) return;
  attempt.raise(grade);
  commitSoon();
});
document.addEventListener('game-end', ({ detail, target }) => {
  if (detail.outcome === 'abandoned') return;
  const game = target as Game;
  if (receipts.size) attempt.repeatEarned();
  receipts.set(game, undefined);
  reportSpan(objectives, detail);
  attempt.raise(game.grade!);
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
