import { dayOf } from '../../core/days.js';
import { DAILY } from '../../core/definition.js';
import { isPlaying, type Run } from '../../core/game.js';
import { fillOutline, outline, packRun, unpackRun } from '../../run/packed-run.js';
import { today } from '../../run/seed.js';
import { now } from '../../storage/edit.js';
import type { GameContext } from '../game-context.js';
import { PuzzleRecords } from './puzzle-records.js';
import { isDayScore, type RecentPuzzle } from './results.js';
import type { Standing } from './standing.js';

/** Where a run that can be a day's result stands. */
export interface DailyStatus extends Standing {
  /** The day that the run was dealt for, and the visitor's today. */
  day: number;
  today: number;
  isFromArchive: boolean;
  isPractice: boolean;
  /** Whether the run is a result from an earlier visit. */
  isRecalled: boolean;
  /** Which try this is, or the result was. 0 for practice. */
  tries: number;
  untilTomorrowMs: number;
}

/** What decides whether a run can add its day to the streak. */
export interface Sitting {
  isFromArchive: boolean;
  lastMoveAt: number;
  wasLate: boolean;
}

const MINUTE_MS = 60_000;
/** A longer break ends a sitting, and past midnight the run then belongs to a day that is over. */
export const LONGEST_BREAK_MS = 15 * MINUTE_MS;

/** `seed="daily"`: keeps each day's first result and the streak, and shows them on a return. */
export class Daily<State extends Run, Action> {
  /** The day of the run on the board, where it is a daily's. */
  day: number | undefined;
  sitting: Sitting = { isFromArchive: false, lastMoveAt: 0, wasLate: false };

  #game: GameContext<State, Action>;
  /** The result that this game has shown or made, after which a new deal is for practice. */
  #seenKey: string | undefined;
  #recalledRun: number | undefined;
  #timeout: ReturnType<typeof setTimeout> | undefined;

  constructor(game: GameContext<State, Action>) {
    this.#game = game;
  }

  /** Undefined where the run can be no day's result. */
  get records() {
    if (this.day === undefined) return undefined;
    const { variant, isFormal } = this.#game.session.reducer.report;
    return variant === null || isFormal ? undefined : new PuzzleRecords(this.#game, this.day);
  }

  get status(): DailyStatus | undefined {
    const { records } = this;
    if (!records) return undefined;
    const { report, run, entropy } = this.#game.session.reducer;
    const [result, isRecalled] = [this.#result(records), run === this.#recalledRun];
    const isResult = !!result && (isRecalled || result.run?.entropy === entropy);
    const isPractice = !isResult && (!!result || !!report.isGroupPlay);
    const tries = isResult
      ? (result.score?.[2] ?? result.tries.length)
      : records.triesWith(entropy).length;
    return {
      ...records.standing,
      day: this.day!,
      today: today(),
      isFromArchive: this.sitting.isFromArchive,
      isPractice,
      isRecalled,
      tries: isPractice ? 0 : tries,
      untilTomorrowMs: new Date(now()).setHours(24, 0, 0, 0) - now(),
    };
  }

  /** The day's result, where it is on show without its run, which is gone or no longer fits the deck. */
  get summary() {
    const { run, state } = this.#game.session.reducer;
    const result =
      run === this.#recalledRun && state.startedAt === null ? this.#result() : undefined;
    return result?.score && { score: result.score, trail: result.trail };
  }

  /** Whether a try is under way, which the player may not give up for a board that they have seen. */
  get isCommitted() {
    return (
      this.day !== undefined && isPlaying(this.#game.session.reducer.state) && !!this.status?.tries
    );
  }

  get hasResult() {
    return !!this.#result();
  }

  /** Whether the run may wait for a later visit. Today's puzzle and its result come first. */
  get isWorthSaving() {
    return !this.hasResult && !this.#isLate;
  }

  opened() {
    const { element, session, dealer } = this.#game;
    const { setup, startedAt } = session.reducer.state;
    this.day = element.seed === DAILY && setup.seed ? dayOf(setup.seed) : undefined;
    const isFromArchive = dealer.day.chosen !== undefined;
    this.sitting = { isFromArchive, lastMoveAt: now(), wasLate: false };
    const { records } = this;
    if (!records) this.#seenKey = undefined;
    else if (startedAt !== null && this.#result(records)) this.#seenKey = records.key;
  }

  moved(hasStarted: boolean) {
    this.sitting = { ...this.sitting, lastMoveAt: now(), wasLate: this.#isLate };
    if (hasStarted && this.status?.tries && !this.#result())
      this.records!.addTry(this.#game.session.reducer.entropy);
  }

  /** A deal that the page causes, as by an edit, shows the day's result again. */
  followPage() {
    const { session, dealer } = this.#game;
    const { run } = session.reducer;
    dealer.followPage();
    if (session.reducer.run !== run) this.#seenKey = undefined;
  }

  /** Gives an untouched board the right day. */
  followDate() {
    const { session, dealer } = this.#game;
    if (this.day === undefined || dealer.canUndo) return;
    const isCleared = session.reducer.run === this.#recalledRun && !this.#result();
    if (isCleared || (this.#isUntouched && this.day !== dealer.day.wanted)) this.dealAfresh();
  }

  dealAfresh() {
    this.#seenKey = undefined;
    this.#game.dealer.restartForPage();
  }

  /** Shows the day's result in place of an untouched board. */
  recall() {
    const { rules, session, dealer, choices } = this.#game;
    const { records } = this;
    const { reducer } = session;
    if (!records || !this.#isUntouched || dealer.canUndo || reducer.report.isGroupPlay) return;
    const result = this.#seenKey === records.key ? undefined : this.#result(records);
    if (!result) return;
    this.#seenKey = records.key;
    const { run, setup, score } = result;
    const opened = run && unpackRun(rules, run, fillOutline(setup, reducer.state.setup));
    if (opened && opened.state.endedAt !== null) {
      this.#recalledRun = reducer.run + 1;
      dealer.reopen({
        log: opened.log,
        choices: choices.from({ ...choices.values, ...run.choices }),
      });
    } else if (score) {
      this.#recalledRun = reducer.run;
      this.#game.element.requestUpdate();
    }
  }

  /** False where the store failed. */
  finished() {
    const { records } = this;
    const { session, choices, result } = this.#game;
    const { log, state, report } = session.reducer;
    if (!records || report.isGroupPlay) return true;
    this.#seenKey = records.key;
    if (this.#result(records)) return true;
    const run = {
      run: packRun(log, choices.values),
      setup: outline(state.setup),
      trail: result()?.trail,
    };
    return records.addResult(run, !this.sitting.isFromArchive && !this.#isLate);
  }

  /** A long timeout sleeps with the device, so the clock is looked at each minute. */
  watchClock() {
    const { element, session, dealer } = this.#game;
    clearTimeout(this.#timeout);
    if (this.day === undefined || session.isAway) return;
    const look = () => {
      const showsTime = session.reducer.state.endedAt !== null || !!this.summary;
      if (showsTime || this.day !== dealer.day.wanted) element.requestUpdate();
      else this.watchClock();
    };
    this.#timeout = setTimeout(look, MINUTE_MS - (now() % MINUTE_MS));
  }

  #result(
    records = this.records,
  ): Pick<RecentPuzzle, 'run' | 'setup' | 'score' | 'trail' | 'tries'> | undefined {
    const recent = records?.recent;
    if (recent?.run)
      return { ...recent, score: isDayScore(recent.score) ? recent.score : undefined };
    // With no series, today's score at this place may be that of another deck.
    const score =
      this.#game.element.series || this.sitting.isFromArchive
        ? records?.days[this.day!]
        : undefined;
    return score && { score, tries: [] };
  }

  get #isLate() {
    const { isFromArchive, lastMoveAt, wasLate } = this.sitting;
    const isOver = this.day !== undefined && !isFromArchive && this.day < today();
    return wasLate || (isOver && now() - lastMoveAt > LONGEST_BREAK_MS);
  }

  get #isUntouched() {
    return this.#game.session.reducer.state.startedAt === null;
  }
}
