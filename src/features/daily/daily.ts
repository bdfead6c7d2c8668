import { DAY_MS } from '../../core/days.js';
import { DAILY_RESULTS, resultKey, streakKey } from './results.js';
import type { Run } from '../../core/game.js';
import { fillOutline, hashOf, outline, packRun, unpackRun } from '../../run/packed-run.js';
import { dayAt, standing, withDay, type Standing } from './standing.js';
import { withRow } from '../../storage/keyed-rows.js';
import { STREAKS, type Moment, type Streak } from './streak.js';
import { DAILY } from '../../core/definition.js';
import { merging, now } from '../../storage/edit.js';
import { Records } from '../../storage/records.js';
import type { GameContext } from '../../run/game-context.js';

/** Where a run that can be a day's result stands. */
export interface DailyStatus extends Standing {
  /** The day that the run was dealt, and the visitor's today. */
  day: number;
  today: number;
  isPractice: boolean;
  /** Whether the run is a result from an earlier visit. */
  isRecalled: boolean;
  /** For the day's result, which try it was. */
  tries: number;
  untilTomorrowMs: number;
}

const MINUTE_MS = 60_000;

const moment = (): Moment => ({ at: now(), zone: -new Date().getTimezoneOffset() });

/** `seed="daily"`: keeps each day's first result and the streak, and shows them on a return. */
export class Daily<State extends Run, Action> {
  /** The date of the run on the board, where it is a daily's. */
  date: string | undefined;

  #game: GameContext<State, Action>;
  /** The result that this game has shown or made, after which a new deal is for practice. */
  #seenKey: string | undefined;
  #recalledRun: number | undefined;
  #timeout: ReturnType<typeof setTimeout> | undefined;

  constructor(game: GameContext<State, Action>) {
    this.#game = game;
  }

  get status(): DailyStatus | undefined {
    if (!this.#counts) return undefined;
    const { rules, session } = this.#game;
    const { report, run, entropy } = session.reducer;
    const [result, time] = [this.#result(), moment()];
    const key = streakKey(rules.game, report);
    const streak = session.settings.records.read(STREAKS).find((row) => row.key === key);
    const today = dayAt(time);
    const isResult = result?.run?.entropy === entropy;
    return {
      ...standing(streak, time),
      day: this.#day,
      today,
      isPractice: !!report.isGroupPlay || (!!result?.run && !isResult),
      isRecalled: run === this.#recalledRun,
      tries: isResult ? result.tries.length : 0,
      untilTomorrowMs: new Date(time.at).setHours(24, 0, 0, 0) - time.at,
    };
  }

  opened() {
    const { element, session } = this.#game;
    const { setup, startedAt } = session.reducer.state;
    this.date = (element.seed === DAILY && setup.seed) || undefined;
    if (!this.#counts) this.#seenKey = undefined;
    else if (startedAt !== null && this.#result()?.run) this.#seenKey = this.#key;
  }

  /** Gives an untouched board the right day, or that day's result. */
  follow() {
    const { session, dealer } = this.#game;
    const { reducer } = session;
    if (!this.date || dealer.canUndo) return;
    const isUntouched = () => reducer.state.startedAt === null;
    const isCleared = reducer.run === this.#recalledRun && !this.#result()?.run;
    if (isCleared || (isUntouched() && this.#day !== dayAt(moment()))) {
      this.#seenKey = undefined;
      dealer.restartForPage();
    }
    if (isUntouched() && this.#isSolo && this.#seenKey !== this.#key) this.#recall();
  }

  /** Counts a try. Only `resume` lets that be written in mid-run. */
  started() {
    if (!this.#isSolo || this.#result()?.run) return;
    const { element, rules, session } = this.#game;
    const row = { key: this.#key, at: now(), tries: [this.#try] };
    const records = element.resume ? session.settings.records : this.#memory;
    records.write(rules.game, merging(DAILY_RESULTS, [row]));
  }

  /** False where the store failed. */
  finished() {
    if (!this.#isSolo) return true;
    const { rules, session, choices } = this.#game;
    const { report, log, state } = session.reducer;
    const [day, time, key] = [this.#day, moment(), streakKey(rules.game, report)];
    const earlier = [this.#result(), this.#result(this.#memory)].flatMap((row) => row?.tries ?? []);
    const result = {
      key: (this.#seenKey = this.#key),
      at: time.at,
      tries: [...new Set([...earlier, this.#try])],
      run: packRun(log, choices.values),
      setup: outline(state.setup),
    };
    const addDay = (rows: Streak[]) => {
      const streak = rows.find((row) => row.key === key);
      return withRow(rows, withDay(streak, key, day, time));
    };
    return session.settings.records.write(
      rules.game,
      { key: STREAKS, apply: addDay },
      merging(DAILY_RESULTS, [result]),
    );
  }

  /** A long timeout sleeps with the device, so the clock is looked at each minute. */
  watchClock() {
    const { element, session } = this.#game;
    clearTimeout(this.#timeout);
    if (!this.date || session.isAway) return;
    const look = () => {
      const { startedAt, endedAt } = session.reducer.state;
      const isOutdated = startedAt === null && this.#day !== dayAt(moment());
      if (isOutdated || endedAt !== null) element.requestUpdate();
      else this.watchClock();
    };
    this.#timeout = setTimeout(look, MINUTE_MS - (now() % MINUTE_MS));
  }

  #recall() {
    const { rules, session, dealer, choices } = this.#game;
    const { run, setup } = this.#result() ?? {};
    if (!run) return;
    this.#seenKey = this.#key;
    const opened = unpackRun(rules, run, fillOutline(setup, session.reducer.state.setup));
    if (!opened || opened.state.endedAt === null) return;
    this.#recalledRun = session.reducer.run + 1;
    dealer.reopen({
      log: opened.log,
      choices: choices.from({ ...choices.values, ...run.choices }),
    });
  }

  #result(records = this.#game.session.settings.records) {
    const key = this.#key;
    return records.read(DAILY_RESULTS).find((row) => row.key === key);
  }

  get #counts() {
    const { variant, isFormal } = this.#game.session.reducer.report;
    return !!this.date && variant !== null && !isFormal;
  }

  get #isSolo() {
    return this.#counts && !this.#game.session.reducer.report.isGroupPlay;
  }

  get #day() {
    return Date.parse(this.date!) / DAY_MS;
  }

  get #key() {
    return resultKey(this.#game.rules.game, this.#game.session.reducer.report);
  }

  get #try() {
    return hashOf(this.#game.session.reducer.entropy).slice(0, 6);
  }

  get #memory() {
    const { namespace } = this.#game.session.settings;
    return new Records({ storage: 'none', namespace, store: null });
  }
}
