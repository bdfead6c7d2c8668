import { dateOf } from '../../core/days.js';
import { today } from '../../run/seed.js';
import { belongsTo } from '../../storage/bests.js';
import { LONGEST_BREAK_MS, type Daily } from '../daily/daily.js';
import { isPlaying, type Run } from '../../core/game.js';
import { hashOf, outline, packRun, unpackRun, type PackedRun } from '../../run/packed-run.js';
import { SAVES, isFresh, trimSaves, type Save } from './saves.js';
import { withRow } from '../../storage/keyed-rows.js';
import { DAILY } from '../../core/definition.js';
import { now } from '../../storage/edit.js';
import type { GameContext } from '../game-context.js';
import { keyAtPlace, keyOnPage } from '../../storage/place.js';

/** The run on the board, as storage last had it from here or gave it. */
interface Current {
  key: string;
  run: PackedRun;
  continued?: boolean;
}

/** With `resume`: saves the run as it goes, and brings it back to wait behind "Continue". */
export class SavedRun<State extends Run, Action> {
  isWaiting = false;

  #game: GameContext<State, Action>;
  #current: Current | undefined;
  #offered: Current | undefined;
  /** The save that would not open, which is not tried again. */
  #refused: Save | undefined;
  /** Kept, since every move asks for it several times. */
  #mark: { entropy: string; key: string } | undefined;

  #daily: Daily<State, Action>;

  constructor(game: GameContext<State, Action>, daily: Daily<State, Action>) {
    this.#game = game;
    this.#daily = daily;
  }

  /** Whether a daily of this game's kind was left a moment ago, before midnight's. */
  get mayHaveLastNight() {
    const { element, rules, session } = this.#game;
    if (!element.resume || element.seed !== DAILY) return false;
    const isLastNight = (save: Save) => save.day === dateOf(today() - 1) && isRecent(save);
    return session.settings.records
      .read(SAVES)
      .some((save) => belongsTo(rules.game, save) && isLastNight(save));
  }

  /** Leaves the save as it is, for a run that will be back. */
  letGo() {
    this.saveClock();
    this.#current = undefined;
  }

  /** Whether another tab has told of this run's end. */
  get hasEndedElsewhere() {
    const mark = this.#current && this.#markOf(this.#current.run);
    return !!mark && this.#game.element.resume && !!this.#find(mark);
  }

  /** Lets go of a run that is no longer this game's to end. True where there was one. */
  dropStale() {
    const current = this.#current;
    const isGone = () =>
      this.#slot() !== current!.key ||
      !this.#game.element.resume ||
      this.#findWanted(current!.key)?.run?.entropy !== current!.run.entropy;
    if (!this.hasEndedElsewhere && !(this.isWaiting && isGone())) return false;
    this.#current = undefined;
    this.#game.session.reducer.disown();
    this.#game.dealer.restartForPage();
    return true;
  }

  /** Offers the save in place of an untouched board, or of the same run at an earlier move. */
  follow() {
    const { element, session, dealer } = this.#game;
    if (!element.resume) return;
    const current = this.#current;
    if (!current && (session.reducer.state.startedAt !== null || dealer.canUndo)) return;
    const save = this.#findWanted(current?.key ?? this.#slot());
    const isAhead = (run: PackedRun) =>
      run.entropy === current!.run.entropy && run.moves?.length > current!.run.moves.length;
    if (save?.run && save !== this.#refused && (!current || isAhead(save.run))) this.#offer(save);
    else if (!session.reducer.clock.running) this.saveClock();
  }

  continue() {
    if (!this.isWaiting) return;
    this.isWaiting = false;
    this.#current!.continued = true;
    this.save();
    this.#game.session.refresh();
  }

  /** Another run has taken the board. */
  opened() {
    const wasWaiting = this.isWaiting;
    this.isWaiting = !!this.#offered;
    if (!this.#offered) this.#end(wasWaiting);
    this.#current = this.#offered;
    this.#offered = undefined;
    // A run that was discarded and brought back is under way already.
    if (!this.isWaiting) this.save();
    if (this.isWaiting !== wasWaiting) this.#game.session.refresh();
  }

  /** Keeps the time that was spent thinking since the last move. */
  saveClock() {
    const isLater = this.#current && this.#game.session.reducer.time > this.#current.run.time;
    // A save that was cleared meanwhile comes back only with a move.
    if (isLater && !this.isWaiting && this.#find(this.#current!.key)) this.save();
  }

  save() {
    const { element, session, choices } = this.#game;
    const { state, report } = session.reducer;
    if (!isPlaying(state)) return this.#end();
    if (!element.resume || report.isFormal || !this.#daily.isWorthSaving) return;
    const run = packRun(session.reducer.log, choices.values);
    const { key, continued } = (this.#current = {
      ...this.#current,
      key: this.#current?.key ?? this.#slot(),
      run,
    });
    const untracked = session.reporter.funnel.isStartHeld || undefined;
    const row = {
      key,
      at: now(),
      untracked,
      day: (element.seed === DAILY && state.setup.seed) || undefined,
    };
    const mark = this.#markOf(run);
    this.#write(run, (rows) => {
      const isShared = rows.some((old) => old.key === mark || isContinued(old, run));
      const others = rows.filter((old) => old.key !== mark);
      return withRow(others, { ...row, continued: continued || isShared || undefined, run });
    });
  }

  /** Removes the save, and leaves a mark where another tab may hold the same run. */
  #end(wasWaiting = false) {
    if (!this.#current) return;
    const { run, continued } = this.#current;
    this.#current = undefined;
    const mark = { key: this.#markOf(run), at: now() };
    const isShared = continued || wasWaiting;
    this.#write(run, (rows) => {
      const others = rows.filter((old) => old.run?.entropy !== run.entropy);
      return isShared || rows.some((old) => isContinued(old, run)) ? withRow(others, mark) : others;
    });
  }

  #offer(save: Save) {
    const { element, rules, session, dealer, choices } = this.#game;
    const run = save.run!;
    const chosen = choices.from(run.choices);
    const asked = dealer.setupWith(chosen);
    const seed = element.seed === DAILY ? (save.day ?? asked.seed) : asked.seed;
    const opened = unpackRun(rules, run, { ...asked, seed });
    if (!opened || !isPlaying(opened.state)) {
      this.#refused = save;
      return;
    }
    this.#offered = { key: save.key, run };
    session.reducer.disown();
    session.reporter.funnel.isStartHeld = !!save.untracked;
    dealer.reopen({ log: opened.log, choices: chosen });
  }

  #write({ entropy }: PackedRun, change: (rows: Save[]) => Save[]) {
    const { rules, session } = this.#game;
    const apply = (rows: Save[]) => trimSaves(change(rows), now());
    const saved = session.settings.records.write(rules.game, { key: SAVES, label: entropy, apply });
    // After the move's own events.
    if (!saved) queueMicrotask(() => session.reporter.storageFailed());
  }

  #find(key: string) {
    const rows = this.#game.session.settings.records.read(SAVES);
    return rows.find((row) => row.key === key && isFresh(row, now()));
  }

  /** A daily's only on its own day or in the same sitting, and never in front of the day's result. */
  #findWanted(key: string) {
    const { day } = this.#game.dealer;
    const save = this.#find(key);
    if (!save?.day) return save;
    const isItsTurn = save.day === day.date && (day.day === day.wanted || isRecent(save));
    return isItsTurn && !this.#daily.hasResult ? save : undefined;
  }

  #slot() {
    const { element, session, dealer } = this.#game;
    const { store } = session.settings;
    // In an archive each day has a save of its own.
    const day = element.archive && element.seed === DAILY ? dealer.day.day : undefined;
    const options = { ...outline(dealer.setupWith({})), day };
    // Format 2 named a course package's saves by their page.
    const onPage = store?.isOnePlace && keyOnPage(element, options);
    return onPage && this.#find(onPage) ? onPage : keyAtPlace(element, store, options);
  }

  #markOf({ entropy }: PackedRun) {
    if (this.#mark?.entropy !== entropy) {
      this.#mark = { entropy, key: `${this.#game.rules.game.tag}/ended=${hashOf(entropy)}` };
    }
    return this.#mark.key;
  }
}

const isRecent = ({ at }: Save) => now() - at <= LONGEST_BREAK_MS;

const isContinued = (row: Save, { entropy }: PackedRun) =>
  !!row.continued && row.run?.entropy === entropy;
