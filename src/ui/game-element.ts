import type { CSSResultGroup, PropertyValues } from 'lit';
import type { gameOptions } from '../core/definition.js';
import { gradeOf, type Grade, type Rules, type Run } from '../core/game.js';
import type { OptionValues } from '../core/options.js';
import { StoredPlay } from '../features/stored-play.js';
import { createTranslator, type Catalog } from '../languages/messages.js';
import { languageOf } from '../languages/page-language.js';
import { settingsForTab } from '../page/settings.js';
import { Choices } from '../run/choices.js';
import type { Clock } from '../run/clock.js';
import { Dealer } from '../run/dealer.js';
import type { GameErrorDetail } from '../run/events.js';
import { GameSession } from '../run/game-session.js';
import type { Move } from '../run/reducer-controller.js';
import { GameRecords } from '../storage/game-records.js';
import { BaseElement } from './base-element.js';
import { Cursor } from './board/cursor.js';
import { FilledBox } from './frame/filled-box.js';
import { FirstRender } from './frame/first-render.js';
import { FrameController } from './frame/frame-controller.js';
import { OutOfViewMarker } from './frame/out-of-view.js';
import type { KeyHandler } from './input/input.js';
import { PlayerActions } from './input/player-actions.js';
import { LightChildren } from './light-children.js';
import type { Result, Screen, View } from './screen.js';
import { SoundSwitch } from './sound/sound-switch.js';
import type { Cue } from './sound/sounds.js';
import { commonStrings, type CommonKey } from './strings.js';
import { gameStyles } from './styles/index.js';

/** What `defineGame` gives a game's element. */
export interface Game<State extends Run, Action, Key extends string> {
  rules: Rules<State, Action>;
  /** The game's messages in English. */
  strings: Catalog<Key>;
  /** The message that names the game. */
  nameKey: NoInfer<Key>;
}

/**
 * A game's element supplies the setup that its options ask for, and its screens.
 *
 * @slot - Other children, which stay visible below the game.
 * @slot fallback - Shown only where the script does not run.
 * @slot result - A closing message, shown inside the result of a finished run. `data-outcome`, `data-stars`, `data-score` and `data-code` say for whom.
 * @csspart frame - The game's whole box.
 * @csspart heading - The game's name, or the `heading` option.
 * @csspart menu - The button that opens the menu.
 * @csspart menu-panel - The open menu.
 * @csspart sound - The menu's switch for sound.
 * @csspart fullscreen - The menu's button for full screen.
 * @csspart undo-run - The button that brings back a discarded run.
 * @csspart continue - The button that goes on with a saved run.
 * @csspart streak - A daily's streak: beside the heading, and with the last seven days in the result.
 * @csspart archive - The button that opens a daily's calendar.
 * @csspart day - Each day in the calendar, with `data-date`.
 * @csspart back - The control that leaves the calendar, or leads to Memory Test's list of challenges.
 * @csspart code - A winner's code.
 * @csspart copy - A button that copies the result, or its code.
 * @csspart stars - The result's stars.
 * @csspart share - The result's Share button.
 * @csspart status - The row of figures above the board.
 * @csspart board - The grid of cards, cells or pads.
 * @csspart result - The result of a finished run.
 * @csspart button - Every text button.
 * @csspart boss - The control that raises the cover.
 * @csspart cover - The spreadsheet that covers the game.
 * @csspart resume - The button that lowers the cover.
 * @fires {CustomEvent<GameEventDetail>} game-view - The game first came into view.
 * @fires {CustomEvent<GameEventDetail>} game-start - The player made a run's first action.
 * @fires {CustomEvent<GameEventDetail>} game-progress - A round was cleared or a pair settled.
 * @fires {CustomEvent<GameEventDetail>} game-mistake - An error, wrong pair or failed round was counted.
 * @fires {CustomEvent<GameEventDetail>} game-end - A started run finished, or was replaced.
 * @fires {CustomEvent<GameShareDetail>} game-share - A result is about to be shared. Cancelable.
 * @fires {CustomEvent<null>} game-cover - The cover went up. Only a game with no shell fires it.
 * @fires {CustomEvent<null>} game-uncover - The cover came down. Only a game with no shell fires it.
 * @fires {CustomEvent<GameErrorDetail>} game-error - A deck has a problem, or storage failed.
 */
export abstract class GameElement<
  State extends Run,
  Action,
  Key extends string,
> extends BaseElement {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };
  /** @internal Set by `defineGame`. */
  declare static game: unknown;

  protected static override finalizeStyles(own: CSSResultGroup = []) {
    return super.finalizeStyles([gameStyles, own]);
  }

  #game = (this.constructor as typeof GameElement).game as Game<State, Action, Key>;
  #session: GameSession<State, Action> = new GameSession(this, this.#game.rules, {
    isHeld: () => this.#frame.isMenuOpen || this.#stored.hidesBoard,
    mayMove: () => this.#stored.mayMove(),
    cameIntoView: () => this.#renderAtOnce(),
    opened: () => this.#opened(),
    moved: (move) => this.#moved(move),
    ownEventDetail: () => this.ownEventDetail?.(),
    // A saved run replaces the first deal on the way to the first render.
    render: () => this.hasUpdated && this.renderNow(),
  });

  /** The board's one Tab stop. */
  protected readonly cursor = new Cursor(this);
  protected readonly soundSwitch: SoundSwitch = new SoundSwitch(this, {
    startsOn: () => this.startsWithSound(),
    isAway: () => this.#session.isAway,
  });
  /** The run's own time, which stands still in a pause. For what a view shows outside the state. */
  protected readonly clock: Clock = this.#session.reducer.clock;
  protected readonly records = new GameRecords(
    this.#game.rules.game,
    this,
    () => this.#session.settings,
  );
  /** The same, for what should last only as long as the tab. */
  protected readonly tabRecords = new GameRecords(this.#game.rules.game, this, () =>
    settingsForTab(this.#session.settings),
  );

  #choices = new Choices(this);
  #dealer = new Dealer<State, Action, this>(this.#session.reducer, this.#choices, () =>
    this.setup(),
  );
  #stored: StoredPlay<State, Action> = new StoredPlay(
    {
      element: this,
      rules: this.#game.rules,
      records: this.records,
      session: this.#session,
      dealer: this.#dealer,
      choices: this.#choices,
      result: () => this.screen(this.view).result,
      scoreInWords: (score) => this.scoreInWords(score),
    },
    {
      press: (action) =>
        this.#player.doesOnBoard(() => {
          action();
          this.renderNow();
        }),
      endedElsewhere: () => this.#frame.notify('saved.ended'),
    },
  );
  #drawn!: { view: View<State, Action, Key>; screen: Screen };
  #firstRender = new FirstRender(this);
  #children = new LightChildren(this);
  #box = new FilledBox(this);
  #frame: FrameController<Key> = new FrameController<Key>(this, {
    sound: this.soundSwitch,
    box: this.#box,
    render: () => this.renderNow(),
    menuChanged: () => {
      this.#session.refresh();
      this.renderNow();
    },
  });
  #player: PlayerActions = new PlayerActions(this, {
    frame: this.#frame,
    sound: this.soundSwitch,
    isCovered: () => this.#session.covered,
    handlerFor: (key, target) =>
      this.#stored.hidesBoard
        ? this.#stored.keyHandler(this.translator, key, target)
        : this.keyHandler?.(this.view, key, target),
  });

  constructor() {
    super();
    new OutOfViewMarker(this);
  }

  /** Starts a new run, and keeps what the player chose in the game. */
  restart(): void {
    this.#renderAtOnce();
    if (this.#session.reducer.state) this.#dealer.restartForPage();
  }

  /** @internal What the run on the board has earned, for scorm.min.js. */
  get grade(): Grade | undefined {
    return gradeOf(this.state, this.#session.reducer.report);
  }

  protected abstract setup(): State['setup'];

  protected abstract screen(view: View<State, Action, Key>): Screen;

  /** What a key does in this game, beyond pressing buttons. */
  protected keyHandler?(
    view: View<State, Action, Key>,
    key: string,
    target: Element,
  ): KeyHandler | undefined;

  /** Where a game resets what it keeps outside its state, before a new run is drawn. */
  protected opened?(): void;

  /** Where a game follows a move outside its state, before it is drawn. Returns its sound. */
  protected moved?(move: Move<State, Action>): Cue | undefined;

  /** Keys for the game's own events that must stay out of its state, and so out of `run`. */
  protected ownEventDetail?(): object;

  /** For a daily's past result, of which only the score is kept. */
  protected scoreInWords(score: number): Pick<Result, 'value' | 'unit' | 'score'> {
    const t = this.translator;
    return { value: t.number(score), unit: t('score') };
  }

  protected startsWithSound() {
    return this.sound;
  }

  /** An option's value in force: the player's choice, until the page changes that option. */
  protected chosen<Name extends keyof this & string>(name: Name): this[Name] {
    return this.#choices.get(name);
  }

  protected choose<Name extends keyof this & string>(name: Name, value: this[Name]) {
    this.#player.does(() => {
      this.#dealer.choose(name, value);
      this.#stored.follow();
    });
  }

  /** Fires `game-error`. */
  protected reportError(code: GameErrorDetail['code'], message: string) {
    this.#session.reporter.error(code, message);
  }

  /** The day that the board is for, counted from 1970: today, or one from the archive. */
  protected get day() {
    return this.#dealer.day.day;
  }

  /** The run on the board. */
  protected get state() {
    return this.#session.reducer.state;
  }

  protected get translator() {
    const english: Partial<Catalog>[] = [commonStrings, this.#game.strings];
    return createTranslator<Key | CommonKey>(languageOf(this), english);
  }

  protected get view(): View<State, Action, Key> {
    const { reducer, reporter } = this.#session;
    const { state, run, recorded } = reducer;
    const best = reporter.best(state);
    return {
      state,
      report: this.#stored.report,
      run,
      t: this.translator,
      pageLang: languageOf(this),
      best,
      // Another game or tab may have beaten it since. A first score of 0 is nothing to celebrate.
      newBest: !!recorded?.newBest && best === recorded.best && best !== 0,
      isCommitted: this.#stored.isCommitted,
      hasPrize: this.#stored.hasPrize,
      cursor: this.cursor,
      room: this.#box.size,
      act: (action) => this.#player.doesOnBoard(() => reducer.dispatch(action)),
      restart: () => this.#player.doesOnBoard(() => this.#dealer.restartForPlayer()),
      goOn: () => this.#player.doesOnBoard(() => this.#dealer.restartForPlayer(true)),
      notify: (key) => this.#player.does(() => this.#frame.notify(key)),
    };
  }

  // Runs once for all the options that change together, and before Lit begins to render.
  protected override scheduleUpdate() {
    if (this.hasUpdated) this.#stored.follow();
    super.scheduleUpdate();
  }

  protected override shouldUpdate() {
    // With `fit`, the game's height is not known until it is drawn.
    if (this.hasUpdated || this.fit || !this.#firstRender.waits(this.#name)) return true;
    this.#children.assign();
    return false;
  }

  protected override async getUpdateComplete() {
    this.#firstRender.allow();
    return super.getUpdateComplete();
  }

  protected override willUpdate(changes: PropertyValues) {
    super.willUpdate(changes);
    if (!this.hasUpdated) this.#stored.follow();
    const { view } = this;
    this.#drawn = { view, screen: this.#stored.screen(this.screen(view), view) };
    this.#player.willSee(this.#drawn.screen, view.run);
  }

  protected override render() {
    const { view, screen } = this.#drawn;
    const { covered, settings } = this.#session;
    const { input, isEngaged, toggleCover } = this.#player;
    const undo = () => this.#player.doesOnBoard(() => this.#dealer.undo());
    return this.#frame.render(screen, {
      t: view.t,
      headings: [
        screen.heading ?? this.heading ?? screen.name,
        ...(screen.subheading ? [screen.subheading] : []),
      ],
      stars: view.report.stars,
      trackShare: () => this.#session.track('share'),
      theme: this.theme === 'auto' ? settings.theme : this.theme,
      isOnDevice: !settings.store,
      isEngaged,
      input,
      covered,
      restart: view.restart,
      undo: this.#dealer.canUndo ? undo : undefined,
      toggleMenu: () => this.#player.does(this.#frame.toggleMenu),
      toggleCover: settings.bossKey === 'off' ? undefined : toggleCover,
    });
  }

  get #name() {
    return this.heading ?? this.translator(this.#game.nameKey);
  }

  #renderAtOnce() {
    if (this.#firstRender.allow()) this.performUpdate();
  }

  #opened() {
    this.cursor.cell = 0;
    this.#frame.stateChanged();
    this.#stored.opened();
    this.opened?.();
  }

  #moved(move: Move<State, Action>) {
    this.#stored.moved(move);
    this.records.forgetCleared();
    this.#frame.stateChanged();
    if (move.events.includes('game-progress')) this.#frame.learned(this.#drawn.screen.name);
    const cue = this.moved?.(move);
    this.soundSwitch.play(move.events.includes('game-end') && this.view.newBest ? 'record' : cue);
  }
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- merging repeats the parameters
export interface GameElement<State extends Run, Action, Key extends string> extends OptionValues<
  typeof gameOptions
> {}
