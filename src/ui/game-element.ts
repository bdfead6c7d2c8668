import type { PropertyValues } from 'lit';
import type { gameOptions } from '../core/definition.js';
import type { Rules, Run } from '../core/game.js';
import type { OptionValues } from '../core/options.js';
import { languageOf } from '../runtime/language/language.js';
import { createTranslator, type Catalog } from '../runtime/language/messages.js';
import { madeLater } from '../runtime/page/later-code.js';
import { Choices } from '../runtime/run/choices.js';
import { Dealer } from '../runtime/run/dealer.js';
import { GameSession } from '../runtime/run/game-session.js';
import type { Move } from '../runtime/run/reducer-controller.js';
import { DAILY } from '../runtime/run/seed.js';
import { Visits } from '../runtime/visits/later.js';
import { BaseElement } from './base-element.js';
import { Cursor } from './cursor.js';
import { Distance } from './distance.js';
import { FrameController } from './frame-controller.js';
import type { KeyHandler } from './input.js';
import { LaterCode } from './later-code.js';
import { Box, laterStrings, withVisits } from './later.js';
import { LightChildren } from './light-children.js';
import { Player } from './player.js';
import type { Screen, View } from './screen.js';
import { SoundSwitch } from './sound-switch.js';
import type { Cue } from './sounds.js';
import { commonStrings, type CommonKey } from './strings.js';
import { Turn } from './turn.js';

/**
 * A game supplies its rules, its strings, the setup that its options ask for, and its screens.
 *
 * @slot - Other children, which stay visible below the game.
 * @slot fallback - Shown only where the script does not run.
 * @slot result - Shown inside the result of a finished run. With `data-outcome="completed"`, only where the run was completed with progress.
 * @csspart frame - The game's whole box.
 * @csspart heading - The game's name, or the `heading` option.
 * @csspart menu - The button that opens the menu.
 * @csspart menu-panel - The open menu.
 * @csspart sound - The menu's switch for sound.
 * @csspart fullscreen - The menu's button for full screen.
 * @csspart undo-run - The button that brings back a discarded run.
 * @csspart continue - The button that goes on with a saved run.
 * @csspart streak - A daily's streak: beside the heading, and with the last seven days in the result.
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

  protected readonly session: GameSession<State, Action>;
  protected readonly cursor = new Cursor(this);
  protected readonly soundSwitch = new SoundSwitch(this, {
    startsOn: () => this.startsWithSound(),
    isAway: () => this.session.isAway,
  });

  #nameKey: Key;
  #english: Partial<Catalog>[];
  #choices = new Choices(this);
  #dealer: Dealer<State, Action, this>;
  #visits: () => Visits<State, Action> | undefined;
  #drawn!: { view: View<State, Action, Key>; screen: Screen };
  #turn = new Turn(this);
  #later = new LaterCode(this, () => this.needsLaterCode());
  #children: LightChildren;
  #box = madeLater(() => new Box(this));
  #frame = new FrameController<Key>(this, {
    sound: this.soundSwitch,
    box: this.#box,
    render: () => this.renderNow(),
    menuChanged: () => {
      this.session.refresh();
      this.renderNow();
    },
  });
  #player: Player = new Player(this, {
    frame: this.#frame,
    sound: this.soundSwitch,
    isCovered: () => this.session.covered,
    handlerFor: (key, target) =>
      this.#isWaiting || this.#later.isMissed
        ? undefined
        : this.keyHandler?.(this.view, key, target),
  });

  constructor(rules: Rules<State, Action>, nameKey: Key, english: Partial<Catalog<Key>>[]) {
    super();
    this.#nameKey = nameKey;
    this.#english = [commonStrings, ...english, laterStrings];
    this.session = new GameSession(this, rules, {
      isHeld: () => this.#frame.isMenuOpen || this.#isWaiting,
      mayMove: () => this.#visits()?.mayMove() ?? true,
      onceDrawn: (tell) => (this.#later.isMissed ? this.#later.afterTrying(tell) : tell()),
      cameIntoView: () => this.#takeTurnNow(),
      opened: () => this.#opened(),
      moved: (move) => this.#moved(move),
      // A saved run replaces the first deal on the way to the first render.
      render: () => this.hasUpdated && this.renderNow(),
    });
    const { session } = this;
    const { reducer } = session;
    this.#dealer = new Dealer(reducer, this.#choices, () => this.setup());
    const game = { element: this, rules, session, dealer: this.#dealer, choices: this.#choices };
    this.#visits = madeLater(() => new Visits(game), rules.game.tag);
    new Distance(this);
    this.#children = new LightChildren(
      this,
      () => reducer.state.progress > 0 && !reducer.report.failed,
    );
  }

  /** Starts a new run, and keeps what the player chose in the game. */
  restart(): void {
    this.#takeTurnNow();
    if (this.session.reducer.state) this.#dealer.restartForPage();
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

  /** Whether the screen cannot be drawn without what the `later.ts` files export. */
  protected needsLaterCode(): boolean {
    const hasEnded = typeof this.session.reducer.state?.endedAt === 'number';
    return hasEnded || this.resume || this.seed === DAILY || this.fit;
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
      this.#follow();
    });
  }

  protected get translator() {
    return createTranslator<Key | CommonKey>(languageOf(this), this.#english);
  }

  protected get view(): View<State, Action, Key> {
    const { reducer, reporter } = this.session;
    const { state, report, run, recorded } = reducer;
    const best = reporter.best(state);
    return {
      state,
      report,
      run,
      t: this.translator,
      best,
      // Another game or tab may have beaten it since. A first score of 0 is nothing to celebrate.
      newBest:
        !!recorded?.newBest &&
        best === recorded.best &&
        best !== 0 &&
        !this.#visits()?.daily.status?.isPractice,
      cursor: this.cursor,
      room: this.#box()?.size,
      act: (action) => this.#player.doesOnBoard(() => reducer.dispatch(action)),
      restart: () => this.#player.doesOnBoard(() => this.#dealer.restartForPlayer()),
      goOn: () => this.#player.doesOnBoard(() => this.#dealer.restartForPlayer(true)),
      notify: (key) => this.#player.does(() => this.#frame.notify(key)),
    };
  }

  // Runs once for all the options that change together, and before Lit begins to render.
  protected override scheduleUpdate() {
    if (this.hasUpdated) this.#follow();
    super.scheduleUpdate();
  }

  protected override shouldUpdate() {
    // With `fit`, the game's height is not known until it is drawn.
    if (this.hasUpdated || this.fit || !this.#turn.waits(this.#name)) return true;
    this.#children.assign();
    return false;
  }

  protected override async getUpdateComplete() {
    this.#turn.take();
    if (this.#later.isMissed) await this.#later.fetch();
    return super.getUpdateComplete();
  }

  protected override willUpdate(changes: PropertyValues) {
    super.willUpdate(changes);
    if (!this.hasUpdated) this.#follow();
    const { view } = this;
    this.#drawn = { view, screen: this.#screenOf(view) };
    this.#player.willSee(this.#drawn.screen, view.run);
  }

  protected override render() {
    const { view, screen } = this.#drawn;
    const { covered, settings } = this.session;
    const { input, isEngaged, toggleCover } = this.#player;
    const undo = () => this.#player.doesOnBoard(() => this.#dealer.undo());
    return this.#frame.render(screen, {
      t: view.t,
      headings: [this.heading ?? screen.name, ...(screen.subheading ? [screen.subheading] : [])],
      stars: view.report.stars,
      theme: this.theme === 'auto' ? settings.theme : this.theme,
      isOnDevice: !settings.store,
      isEngaged,
      input,
      covered,
      restart: view.restart,
      undo: this.#dealer.canUndo ? undo : undefined,
      toggleMenu: () => this.#later.afterTrying(() => this.#toggleMenu()),
      toggleCover: settings.bossKey === 'off' ? undefined : toggleCover,
    });
  }

  /** Puts on the board what the page now asks for. */
  #follow() {
    const visits = this.#visits();
    if (visits) visits.follow(() => this.#frame.notify('saved.ended'));
    else this.#dealer.followPage();
  }

  #screenOf(view: View<State, Action, Key>) {
    if (this.#later.isMissed) return this.#later.screen(this.#name, view.t);
    const visits = this.#visits();
    if (!visits) return this.screen(view);
    const goOn = () =>
      this.#player.doesOnBoard(() => {
        visits.saved.continue();
        this.renderNow();
      });
    return withVisits(this.screen(view), visits, view, goOn);
  }

  get #isWaiting() {
    return !!this.#visits()?.saved.isWaiting;
  }

  get #name() {
    return this.heading ?? this.translator(this.#nameKey);
  }

  #toggleMenu() {
    if (this.#later.isHere) this.#player.does(this.#frame.toggleMenu);
    else this.#frame.notify('unloaded');
  }

  #takeTurnNow() {
    if (this.#turn.take()) this.performUpdate();
  }

  #opened() {
    this.cursor.cell = 0;
    this.#frame.stateChanged();
    this.#visits()?.opened();
    this.opened?.();
  }

  #moved(move: Move<State, Action>) {
    this.#visits()?.moved(move);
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
