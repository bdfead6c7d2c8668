import { html, nothing } from 'lit';
import {
  button,
  GameElement,
  isPlaying,
  untimedSwitch,
  warnOnce,
  type Move,
  type OptionValues,
  type Screen,
} from '../../kit.js';
import { CHALLENGE_NAMES, hasLab, type ChallengeName } from './challenges/index.js';
import { CHALLENGE_VIEWS } from './challenges/views.js';
import { historyFile } from './csv.js';
import type { definition } from './definition.js';
import { Downloads } from './downloads.js';
import { knownRows } from './history.js';
import { keepLabRun, labRunsIn } from './lab-runs.js';
import { optionWarnings } from './option-warnings.js';
import { Sittings } from './practical/sittings.js';
import { taskOf, type TaskName } from './practical/tasks.js';
import { categoryOf, setupFor } from './rules/index.js';
import type { Action, State } from './rules/types.js';
import type { Key } from './strings.js';
import { home } from './styles/home.js';
import { results } from './styles/results.js';
import { rounds } from './styles/rounds.js';
import { sitting } from './styles/sitting.js';
import { cueOf } from './view/cue.js';
import { renderHome } from './view/home.js';
import { finishedRuns } from './view/lab-result.js';
import { withQuestion, type Question } from './view/question.js';
import { renderChallenge } from './view/screen.js';
import { codeKeyHandler, codeScreen, inSitting, type SittingControls } from './view/sitting.js';
import type { Files, TestView } from './view/types.js';

const challengeStyles = Object.values(CHALLENGE_VIEWS).map(({ styles }) => styles);

/**
 * Challenges that grow until the first mistake, and a lab procedure that measures a span.
 *
 * @tag memory-test
 * @csspart challenge - Each challenge in the list.
 * @csspart number-span - With `challenge`: Number Span.
 * @csspart sequence - With `challenge`: Sequence Memory.
 * @csspart grid - With `challenge`: Visual Grid.
 * @csspart corsi - With `challenge`: Corsi Blocks.
 * @csspart start - The "Start" button.
 * @csspart digits - Number Span's digits, while they show.
 * @csspart answer - Number Span's text field.
 * @csspart pad - Each of Sequence Memory's four pads.
 * @csspart cell - Each of Visual Grid's squares, in reading order.
 * @csspart block - Each of the nine Corsi blocks, in a fixed order.
 * @csspart lit - With another part: an item that is being shown.
 * @csspart selected - With `cell`: one that the player has chosen.
 * @csspart submit - The "Submit" button.
 * @csspart next - The "Next round" or "Next trial" button.
 * @csspart retry - The "Try again" button.
 * @csspart percentile - The estimate after a standard Number Span run.
 * @csspart history - The table of the latest runs.
 * @csspart clear-history - The "Clear history and records" button.
 * @csspart undo - The button that undoes it.
 * @csspart download - The button that saves the history as CSV.
 * @csspart download-trials - A button that saves a run's or a sitting's trials as CSV.
 * @csspart participant - A sitting's field for the participant code.
 * @csspart result-code - The code that a sitting ends with.
 * @csspart next-participant - The button that readies a shared computer.
 * @csspart stay - When the game asks before leaving: the button that says no.
 * @csspart leave - The button that says yes.
 * @csspart trend - The plot of earlier runs.
 * @csspart untimed - The "Untimed" switch.
 * @csspart hide-now - The button that ends an untimed showing.
 * @csspart replay - The button that plays an untimed sequence again.
 * @csspart mute - The switch that silences the pads.
 * @fires {CustomEvent<GameTrialDetail>} game-trial - An answer was judged.
 */
export class MemoryTest extends GameElement<State, Action, Key> {
  static override styles = [home, rounds, results, sitting, challengeStyles];

  #downloads = new Downloads(this);
  #files: Files = {
    save: (place, file) => this.#downloads.save(place, file),
    textAt: (place) => this.#downloads.textAt(place, this.translator('test.noFile')),
  };
  #sittings = new Sittings(this.records, () => ({
    tasks: this.#tasks,
    isBalanced: this.order === 'balanced',
    series: this.series,
  }));
  #question: Question | undefined;
  /** Whether the player has tried to answer during this showing. */
  #wasTooEarly = false;
  #showingBegins = false;

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#guardPage(false);
  }

  protected override setup(challenge = this.chosen('challenge')) {
    const { recall, protocol, seed } = this;
    const asked = { challenge, recall, protocol, seed, pace: this.chosen('pace') };
    if (!this.#tasks.length) return { ...setupFor(asked), sittingDeal: undefined };
    const task = { sittingDeal: undefined, ...this.#sittings.setup };
    return { ...task, ...setupFor({ ...asked, ...task }) };
  }

  protected override screen(plainView: TestView): Screen {
    const view = this.#withHint(plainView);
    const own = this.#tasks.length ? this.#sittingScreen(view) : this.#runScreen(view);
    const marker = this.#wasTooEarly ? html`<i class="too-early" hidden></i>` : nothing;
    const screen = withQuestion(own, view, this.#question);
    return {
      ...screen,
      subheading: this.#subheading(screen),
      stage: [screen.stage, marker],
      note: this.#wasTooEarly ? view.t('test.tooEarly') : screen.note,
    };
  }

  protected override keyHandler(view: TestView, key: string, target: Element) {
    const { phase, setup } = view.state;
    if (this.#question) return undefined;
    if (phase === 'home') return codeKeyHandler(view, key, target, this.#sittingControls);
    if (phase !== 'showing' && phase !== 'recall') return undefined;
    return CHALLENGE_VIEWS[setup.challenge!].keyHandler(this.#withHint(view), key, target);
  }

  protected override opened() {
    this.#downloads.forget();
    this.#question = undefined;
    this.#wasTooEarly = false;
    // Whatever dealt a sitting's task again, such as `restart()`, its trials stand.
    if (this.#tasks.length && this.#sittings.catchUp()) this.requestUpdate();
  }

  protected override moved(move: Move<State, Action>) {
    const { before, after } = move;
    this.#downloads.forget();
    this.#wasTooEarly &&= after.phase === 'showing';
    this.#showingBegins = after.phase === 'showing' && before.phase !== 'showing';
    if (after.setup.sittingDeal) this.#sittings.save(after);
    else if (after.phase === 'over' && after.setup.protocol === 'lab') {
      keepLabRun(this.tabRecords, after);
    }
    return cueOf(move);
  }

  protected override ownEventDetail() {
    const sitting = this.state.setup.sittingDeal ? this.#sittings.current : undefined;
    return sitting ? { participant: sitting.participant, attempt: sitting.attempt } : {};
  }

  protected override updated() {
    for (const warning of optionWarnings(this)) warnOnce(this, `<${this.localName}> ${warning}`);
    this.#guardPage(this.isConnected && this.#hasTrialsToLose);
    if (!this.#showingBegins) return;
    this.#showingBegins = false;
    // Start is under the board, which on a low screen may be out of sight by then.
    const shown = this.renderRoot.querySelector('[part=board], .display');
    shown?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }

  get #tasks() {
    const named = (this.protocol === 'lab' && this.tasks?.split(' ')) || [];
    return [...new Set(named)] as TaskName[];
  }

  /** A page's own heading must not hide which task this is. */
  #subheading({ name, subheading, result }: Screen) {
    const { protocol, challenge } = this.state.setup;
    const isHidden = this.heading && protocol === 'lab' && challenge && !result;
    return [isHidden && name, subheading].filter(Boolean).join(' · ') || undefined;
  }

  get #hasTrialsToLose() {
    const { state } = this;
    if (state.setup.sittingDeal) {
      const hasBegun = state.startedAt !== null || !!state.setup.tasksBefore;
      return hasBegun && !this.#sittings.outlastsPage;
    }
    return state.setup.protocol === 'lab' && isPlaying(state);
  }

  /** Has the browser ask before the page is left. Only while needed: it can disable Back's cache. */
  #guardPage(isOn: boolean) {
    const method = isOn ? 'addEventListener' : 'removeEventListener';
    this.ownerDocument.defaultView?.[method]('beforeunload', this.#askBrowser);
  }

  #askBrowser = (event: Event) => event.preventDefault();

  #ask(ask: Question['ask'], yes: Question['yes'], goAhead: () => void) {
    this.view.act({ type: 'pause' });
    const answer = (isYes: boolean) => {
      this.#question = undefined;
      if (isYes) goAhead();
      this.requestUpdate();
    };
    this.#question = { ask, yes, answer };
    this.requestUpdate();
  }

  /** A view in which an answer that comes during the showing gets a hint. */
  #withHint(view: TestView): TestView {
    const act = (action: Action) => {
      const isAnswer = action.type === 'choose' || action.type === 'begin-typing';
      if (!isAnswer || this.state.phase !== 'showing') return view.act(action);
      this.#wasTooEarly = true;
      view.notify('test.tooEarly');
    };
    return { ...view, act };
  }

  #sittingControls: SittingControls = {
    enter: (participant) =>
      this.#dealAfter(() => this.#sittings.enter(participant, this.state.setup.seed)),
    nextTask: () => this.#dealAfter(() => this.#sittings.catchUp()),
    askToHandOver: () =>
      this.#ask('test.lab.handingOver', 'test.lab.nextParticipant', () =>
        this.#dealAfter(() => this.#sittings.leave()),
      ),
  };

  #dealAfter(change: () => void) {
    change();
    this.view.restart();
  }

  #sittingScreen(view: TestView) {
    const { current: sitting, otherAttempts } = this.#sittings;
    const { challenge, sittingDeal } = view.state.setup;
    const controls = this.#sittingControls;
    if (!sitting || !sittingDeal) return codeScreen(view, controls);
    const task = this.#challenge(view, challenge!, nothing);
    return inSitting(task, view, { sitting, otherAttempts, files: this.#files, controls });
  }

  #runScreen(view: TestView): Screen {
    const { t } = view;
    const { challenge, protocol, recall } = view.state.setup;
    const isOffered = ({ task }: { task: TaskName }) =>
      !challenge || task === taskOf(challenge, recall);
    const runs = protocol === 'lab' ? labRunsIn(this.tabRecords).filter(isOffered) : [];
    const finished = finishedRuns(view, challenge ? runs.slice(0, 1) : runs, this.#files);
    const screen = challenge
      ? this.#challenge(view, challenge, finished)
      : this.#home(view, finished);
    if (protocol === 'lab') return screen;
    const { canRestore } = this.records;
    const undo = canRestore && button('undo', t('test.undo'), this.#restore, { next: true });
    return {
      ...screen,
      // So that the second click of a double click on "Clear history" does not undo it.
      id: `${screen.id} ${canRestore}`,
      note: canRestore ? t('test.cleared') : screen.note,
      actions: [undo || nothing, screen.actions],
      menu: () => ({ ...screen.menu(), items: this.#menuItems(view) }),
    };
  }

  #history = () => knownRows(this.records.history);

  #open = (challenge: ChallengeName | null) => {
    this.records.forgetCleared();
    this.choose('challenge', challenge);
  };

  #home(view: TestView, finishedRuns: unknown) {
    const { protocol, seed } = view.state.setup;
    const isLab = protocol === 'lab';
    return renderHome(view, {
      offered: CHALLENGE_NAMES.filter((name) => !isLab || hasLab(name) || name === this.challenge),
      rows: isLab ? [] : this.#history(),
      finishedRuns,
      bestOf: (challenge) => this.records.best(categoryOf({ ...this.setup(challenge), seed })),
      open: this.#open,
    });
  }

  #challenge(view: TestView, challenge: ChallengeName, finishedRuns: unknown) {
    const { isOn, flip } = this.soundSwitch;
    const leave = () => this.#open(null);
    return renderChallenge(view, challenge, {
      files: this.#files,
      history: this.#history,
      finishedRuns,
      back: () =>
        this.#hasTrialsToLose ? this.#ask('test.lab.leaving', 'test.lab.leave', leave) : leave(),
      mute: this.sound ? { on: !isOn, flip } : undefined,
    });
  }

  #menuItems({ state: { setup }, t, isCommitted }: TestView) {
    const rows = this.#history();
    const download = () => this.#files.save('menu', historyFile(rows));
    return [
      !isCommitted && untimedSwitch(t('untimed'), setup.pace, (pace) => this.choose('pace', pace)),
      rows.length && button('download', t('test.download'), download),
      rows.length && this.#files.textAt('menu'),
      !this.records.isEmpty &&
        button('clear-history', t('test.clear'), this.#clear, { next: true }),
    ].map((item) => item || undefined);
  }

  #clear = () => {
    this.records.clear();
    this.tabRecords.clear();
    this.view.notify('test.cleared');
  };

  #restore = () => {
    this.records.restore();
    this.tabRecords.restore();
    this.view.notify('test.restored');
  };
}

export interface MemoryTest extends OptionValues<typeof definition.options> {}
