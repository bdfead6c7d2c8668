import type { ReactiveController } from 'lit';
import type { Report, Run } from '../core/game.js';
import { clamp } from '../core/list.js';
import type { Move } from '../run/reducer-controller.js';
import { today } from '../run/seed.js';
import type { Screen, View } from '../ui/screen.js';
import { Archive } from './daily/archive.js';
import { calendarKey, calendarScreen, type Calendar } from './daily/calendar.js';
import { Daily } from './daily/daily.js';
import { limitsOf } from './daily/puzzle-records.js';
import { summaryScreen, withDaily } from './daily/screen.js';
import { dateLine, type Words } from './daily/words.js';
import type { GameContext } from './game-context.js';
import { KeptProgress } from './progress/kept-progress.js';
import { SavedRun } from './resume/saved-run.js';
import { waitingScreen } from './resume/screen.js';
import { Rewards } from './rewards/rewards.js';
import { rewardButton, rewardScreen } from './rewards/view.js';

/** How the screens of stored play reach the element. */
interface Controls {
  /** Runs a player's action, and draws. */
  press(action: () => void): void;
  /** Says that another tab has ended the run. */
  endedElsewhere(): void;
}

/** What a game carries from one visit to the next: its run, its progress, the daily and a prize. */
export class StoredPlay<State extends Run, Action> implements ReactiveController {
  #game: GameContext<State, Action>;
  #controls: Controls;
  #daily: Daily<State, Action>;
  #archive: Archive<State, Action>;
  #saved: SavedRun<State, Action>;
  #progress: KeptProgress<State, Action>;
  #rewards: Rewards<State, Action>;

  constructor(game: GameContext<State, Action>, controls: Controls) {
    this.#game = game;
    this.#controls = controls;
    this.#daily = game.session.reporter.daily = new Daily(game);
    this.#archive = new Archive(game, this.#daily);
    this.#saved = new SavedRun(game, this.#daily);
    this.#progress = new KeptProgress(game);
    this.#rewards = new Rewards(game);
    game.element.addController(this);
  }

  /** Whether one of its own screens stands in front of the board. */
  get hidesBoard() {
    return (
      this.#saved.isWaiting ||
      this.#rewards.isOpen ||
      this.#archive.cursor !== undefined ||
      !!this.#daily.summary
    );
  }

  get hasPrize() {
    return this.#rewards.hasCode;
  }

  get isCommitted() {
    return this.#daily.isCommitted;
  }

  /** The report of what is on show. */
  get report(): Report {
    const { reporter, reducer } = this.#game.session;
    const [stars, score] = this.#daily.summary?.score ?? [];
    const report = reporter.report(reducer.state);
    if (this.#rewards.isOpen) return { ...report, stars: undefined };
    return score === undefined
      ? report
      : { ...report, score, stars: stars || undefined, failed: score === null };
  }

  /** Puts on the board what the page's options, storage and the date now ask for. */
  follow() {
    const { session, dealer } = this.#game;
    const wasInPlay = !this.#saved.isWaiting;
    const isDropped = this.#saved.dropStale();
    if (!session.reducer.state && this.#saved.mayHaveLastNight) {
      dealer.restartForPage(today() - 1);
      this.#saved.follow();
    }
    this.#archive.follow();
    this.#daily.followPage();
    this.#daily.followDate();
    this.#saved.follow();
    this.#progress.follow();
    this.#daily.recall();
    this.#rewards.follow(session.reducer.state.startedAt === null && this.#daily.day === undefined);
    if (isDropped && wasInPlay) this.#controls.endedElsewhere();
  }

  /** A run that waits takes no move, nor does one that another tab has ended. */
  mayMove() {
    if (!this.#saved.hasEndedElsewhere) return !this.#saved.isWaiting;
    this.#game.element.requestUpdate();
    return false;
  }

  opened() {
    this.#daily.opened();
    this.#saved.opened();
  }

  moved(move: Move<State, Action>) {
    this.#daily.moved(move.events.includes('game-start'));
    this.#progress.moved(move);
    if (move.events.includes('game-end')) this.#rewards.finished(this.#ending);
    this.#saved.save();
  }

  /** A game's own screen, as a saved run, the daily and the page's closing messages change it. */
  screen(own: Screen, view: View<State, Action>): Screen {
    const rewards = this.#rewards;
    const { earlierWin } = rewards;
    const setOpen = (isOpen: boolean) => () =>
      this.#controls.press(() => {
        rewards.isOpen = isOpen;
        this.#game.session.refresh();
      });
    const screen = rewards.isOpen
      ? rewardScreen(own, view.t, setOpen(false))
      : this.#played(own, view);
    const earned = rewards.show(screen.result && (rewards.isOpen ? earlierWin : this.#ending));
    const reward = { code: earned?.code, hasLink: !!earned?.link };
    const isElsewhere = earlierWin && !reward.code;
    return {
      ...screen,
      result: screen.result && { ...screen.result, reward },
      actions: isElsewhere ? [screen.actions, rewardButton(view.t, setOpen(true))] : screen.actions,
    };
  }

  #played(own: Screen, { t, report, restart }: View<State, Action>): Screen {
    const { day, status, summary, isCommitted } = this.#daily;
    const goOn = () => this.#controls.press(() => this.#saved.continue());
    const calendar = this.#calendar(t);
    if (calendar) return calendarScreen(own, calendar);

    let screen = own;
    if (this.#saved.isWaiting)
      screen = waitingScreen(own, t, { goOn, restart: isCommitted ? undefined : restart });
    else if (summary) {
      const trail = Array.isArray(summary.trail) ? summary.trail : [];
      screen = summaryScreen(
        own,
        { t, restart },
        {
          ...(report.score === null
            ? { value: '', unit: '' }
            : this.#game.scoreInWords(report.score)),
          trail,
        },
      );
    }
    if (day === undefined || report.isFormal) return screen;
    if (!status) return { ...screen, subheading: dateLine(t, day, undefined) };

    const first = this.#archive.firstDay;
    const open = () => this.#controls.press(() => this.#archive.show(clamp(day, first!, today())));
    return withDaily(
      { ...screen, heading: own.heading },
      {
        t,
        status,
        number: first !== undefined && day >= first ? day - first + 1 : undefined,
        openArchive: first === undefined ? undefined : open,
        restart: () => {
          restart();
          // The new day may have a result or a save already, from another tab.
          this.#game.element.requestUpdate();
        },
      },
    );
  }

  /** What a key does on one of its own screens. */
  keyHandler(t: Words, key: string, target: Element) {
    const calendar = this.#calendar(t);
    return calendar && calendarKey(calendar, key, target);
  }

  hostUpdated() {
    this.#daily.watchClock();
  }

  hostDisconnected() {
    this.#saved.saveClock();
    this.#daily.watchClock();
  }

  get #ending() {
    const { report } = this;
    const { summary, status } = this.#daily;
    const hasProgress = summary ? !!report.score : this.#game.session.reducer.state.progress > 0;
    // A reload deals a daily's board again with its whole limit.
    const isPastLimit = !!status && status.tries > 1 && Object.keys(limitsOf(report)).length > 0;
    return this.#rewards.endingOf(report, {
      hasProgress,
      isPractice: !!status?.isPractice || isPastLimit,
    });
  }

  #calendar(t: Words): Calendar | undefined {
    const [archive, { press }] = [this.#archive, this.#controls];
    const first = archive.cursor === undefined ? undefined : archive.firstDay;
    if (first === undefined) return undefined;
    return {
      t,
      first,
      today: today(),
      current: this.#daily.day!,
      cursor: archive.cursor!,
      scores: this.#daily.records!.days,
      close: () => press(() => archive.show(undefined)),
      moveTo: (day, takesFocus) => {
        press(() => archive.show(day));
        if (takesFocus)
          this.#game.element.renderRoot.querySelector<HTMLElement>('[data-next]')!.focus();
      },
      choose: (day) =>
        press(() => {
          archive.goTo(day, () => this.#saved.letGo());
          this.follow();
        }),
    };
  }
}
