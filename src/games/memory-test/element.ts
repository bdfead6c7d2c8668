import {
  button,
  GameElement,
  untimedSwitch,
  warnOnce,
  type Move,
  type OptionValues,
  type Screen,
} from '../../kit.js';
import { CHALLENGE_NAMES, hasLab, type ChallengeName } from './challenges/definitions.js';
import { CHALLENGE_VIEWS } from './challenges/views.js';
import { historyFile, trialsFile } from './csv.js';
import type { definition } from './definition.js';
import { Downloads } from './downloads.js';
import { knownRows } from './history.js';
import { optionWarnings } from './option-warnings.js';
import { categoryOf, setupFor } from './rules/index.js';
import type { Action, State } from './rules/types.js';
import type { Key } from './strings.js';
import { styles } from './styles/index.js';
import { cueOf } from './view/cue.js';
import { renderHome } from './view/home.js';
import { renderChallenge } from './view/screen.js';
import type { TestView } from './view/types.js';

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
 * @csspart back - The control that leads to the list of challenges.
 * @csspart percentile - The estimate after a standard Number Span run.
 * @csspart history - The table of the latest runs.
 * @csspart clear-history - The "Clear history" button.
 * @csspart undo - The button that takes its place.
 * @csspart download - The button that saves the history as CSV.
 * @csspart download-trials - The result's button that saves the run's trials as CSV.
 * @csspart trend - The plot of earlier runs.
 * @csspart untimed - The "Untimed" switch.
 * @csspart hide-now - The button that ends an untimed showing.
 * @csspart replay - The button that plays an untimed sequence again.
 * @csspart mute - The switch that silences the pads.
 * @fires {CustomEvent<GameTrialDetail>} game-trial - An answer was judged.
 */
export class MemoryTest extends GameElement<State, Action, Key> {
  static override styles = styles;

  #downloads = new Downloads(this);

  protected override setup(challenge = this.chosen('challenge')) {
    const { recall, protocol, seed } = this;
    return setupFor({ challenge, recall, protocol, seed, pace: this.chosen('pace') });
  }

  protected override screen(view: TestView): Screen {
    const { challenge } = view.state.setup;
    const screen = challenge ? this.#challenge(view, challenge) : this.#home(view);
    return {
      ...screen,
      // So that the second click of a double click on "Clear history" does not undo it.
      id: `${screen.id} ${this.records.canRestore}`,
      menu: () => ({ ...screen.menu(), items: this.#menuItems(view) }),
    };
  }

  protected override keyHandler(view: TestView, key: string, target: Element) {
    const { phase, setup } = view.state;
    const isRound = phase === 'showing' || phase === 'recall';
    return isRound ? CHALLENGE_VIEWS[setup.challenge!].keyHandler(view, key, target) : undefined;
  }

  protected override opened() {
    this.#downloads.forget();
  }

  protected override moved(move: Move<State, Action>) {
    this.#downloads.forget();
    return cueOf(move);
  }

  protected override updated() {
    for (const warning of optionWarnings(this)) warnOnce(this, `<${this.localName}> ${warning}`);
  }

  #history = () => knownRows(this.records.history);

  #open = (challenge: ChallengeName | null) => {
    this.records.forgetCleared();
    this.choose('challenge', challenge);
  };

  #home(view: TestView) {
    const { protocol, seed } = view.state.setup;
    const isLab = protocol === 'lab';
    return renderHome(view, {
      offered: CHALLENGE_NAMES.filter((name) => !isLab || hasLab(name) || name === this.challenge),
      rows: isLab ? [] : this.#history(),
      bestOf: (challenge) => this.records.best(categoryOf({ ...this.setup(challenge), seed })),
      open: this.#open,
    });
  }

  #challenge(view: TestView, challenge: ChallengeName) {
    const { isOn, flip } = this.soundSwitch;
    return renderChallenge(view, challenge, {
      history: this.#history,
      downloadTrials: () => this.#downloads.save('trials', trialsFile(view.state)),
      fileText: this.#downloads.textOf('trials', view.t('test.noFile')),
      back: () => this.#open(null),
      mute: this.sound ? { on: !isOn, flip } : undefined,
    });
  }

  #menuItems({ state: { setup }, t }: TestView) {
    const rows = this.#history();
    const download = () => this.#downloads.save('history', historyFile(rows));
    const clearing = this.records.canRestore
      ? button('undo', t('test.undo'), this.#restore, { next: true })
      : !this.records.isEmpty &&
        button('clear-history', t('test.clear'), this.#clear, { next: true });
    return [
      setup.protocol === 'game' &&
        untimedSwitch(t('untimed'), setup.pace, (pace) => this.choose('pace', pace)),
      rows.length && button('download', t('test.download'), download),
      rows.length && this.#downloads.textOf('history', t('test.noFile')),
      clearing,
    ].map((item) => item || undefined);
  }

  #clear = () => {
    this.records.clear();
    this.view.notify('test.cleared');
  };

  #restore = () => {
    this.records.restore();
    this.view.notify('test.restored');
  };
}

export interface MemoryTest extends OptionValues<typeof definition.options> {}
