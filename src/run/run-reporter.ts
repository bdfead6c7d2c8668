import { Funnel } from '../features/analytics/funnel.js';
import type { Step } from '../features/analytics/names.js';
import {
  NO_FIELDS,
  type GameErrorDetail,
  type GameEventDetail,
  type RunEventType,
} from './events.js';
import { duration, type Rules, type Run, type OwnEvent, type Report } from '../core/game.js';
import { isStandard } from '../storage/bests.js';
import { emit } from '../page/emit.js';
import type { Settings } from '../page/settings.js';

const STORAGE_FAILED = 'Storage is missing or full: records last until the page closes.';

const STEPS: Partial<Record<RunEventType, Step>> = {
  'game-view': 'view',
  'game-start': 'start',
  'game-end': 'end',
};

/** What storing a finished run made of the record. */
export type Recorded = Pick<GameEventDetail, 'best' | 'newBest'> & { saved: boolean };

interface DailyKeeper {
  status:
    { streak: number; isPractice: boolean; isFromArchive: boolean; tries: number } | undefined;
  records: { best: number | null } | undefined;
  /** False where the store failed. */
  finished(): boolean;
}

const setsNoRecord = ({ isGroupPlay, isFormal }: Report) => isGroupPlay || isFormal;

/** Tells the records, the page and its trackers what a game's runs do. */
export class RunReporter<State extends Run, Action> {
  readonly funnel = new Funnel(() => this.#settings());
  daily: DailyKeeper | undefined;

  #element: HTMLElement & { series: string | null };
  #rules: Rules<State, Action>;
  #settings: () => Settings;
  #viewed = false;
  #storageFailed = false;

  constructor(
    element: HTMLElement & { series: string | null },
    rules: Rules<State, Action>,
    settings: () => Settings,
  ) {
    this.#element = element;
    this.#rules = rules;
    this.#settings = settings;
  }

  /** The rules' report, but only a day's first try earns stars. */
  report(state: State): Report {
    const report = this.#rules.report(state);
    const tries = report.stars && this.daily?.status?.tries;
    return tries === undefined || tries === 1 ? report : { ...report, stars: undefined };
  }

  /** A daily's record is that of all its days. */
  best(state: State) {
    const report = this.#rules.report(state);
    if (setsNoRecord(report)) return null;
    const days = this.daily?.records;
    return days ? days.best : this.#settings().records.best(this.#rules.game, report);
  }

  record(state: State): Recorded {
    const report = this.#rules.report(state);
    if (setsNoRecord(report)) return { best: null, newBest: false, saved: true };
    const before = this.best(state);
    const saved = [
      report.score === null || this.#settings().records.add(this.#rules.game, report, report.score),
      this.daily?.finished(),
    ];
    const best = this.best(state);
    return { best, newBest: best !== before, saved: !saved.includes(false) };
  }

  describe(type: RunEventType, state: State, now: number, recorded?: Recorded): GameEventDetail {
    const { game } = this.#rules;
    const report = this.report(state);
    const fields = Object.entries(report.fields ?? {}).map(([key, value]) => [key, value ?? null]);
    const daily = this.daily?.status;
    const ending = state.endedAt === null ? 'abandoned' : report.failed ? 'failed' : 'completed';
    return {
      ...this.#source,
      ...NO_FIELDS,
      ...Object.fromEntries(fields),
      variant: report.variant,
      seed: report.seed ?? null,
      standard: !report.isGroupPlay && isStandard(game, report),
      outcome: type === 'game-end' ? ending : null,
      score: report.score,
      unit: report.unit,
      progress: state.progress,
      mistakes: state.mistakes,
      durationMs: duration(state, now),
      best: recorded ? recorded.best : this.best(state),
      newBest: recorded?.newBest ?? false,
      stars: (type === 'game-end' && report.stars) || null,
      streak: daily?.streak ?? null,
      practice: daily?.isPractice ?? null,
      try: (!daily?.isFromArchive && daily?.tries) || null,
      run: null,
    };
  }

  /** Fires `game-view`, the first time only. */
  view(state: State, now: number) {
    if (this.#viewed) return;
    this.#viewed = true;
    this.tell('game-view', this.describe('game-view', state, now));
  }

  tell(type: RunEventType, detail: GameEventDetail) {
    // Before the page's listeners, which could alter the detail.
    const step = STEPS[type];
    if (step) this.funnel.step(step, detail);
    emit(this.#element, type, detail);
  }

  tellOwn([type, detail]: OwnEvent) {
    emit(this.#element, type, { ...this.#source, ...detail });
  }

  error(code: GameErrorDetail['code'], message: string) {
    emit(this.#element, 'game-error', { game: this.#rules.game.tag, code, message });
  }

  /** Fires `game-error`, the first time only. */
  storageFailed() {
    if (this.#storageFailed) return;
    this.#storageFailed = true;
    this.error('storage', STORAGE_FAILED);
  }

  get #source() {
    const { id, series } = this.#element;
    return { game: this.#rules.game.tag, elementId: id || null, series };
  }
}
