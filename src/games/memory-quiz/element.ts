import type { DeckFace } from '../../decks/check.js';
import type { Face } from '../../decks/faces.js';
import { PageDeck } from '../../decks/page-deck.js';
import {
  GameElement,
  givenOptions,
  isPlaying,
  today,
  type KeyHandler,
  type Move,
  type OptionValues,
} from '../../kit.js';
import { definition } from './definition.js';
import { currentAnswer, type Action, type State } from './rules/state.js';
import type { Key } from './strings.js';
import { styles } from './styles/index.js';
import { renderScreen } from './view/screen.js';
import type { RunView } from './view/types.js';
import { faceToHear } from './voices.js';

/**
 * Teaches the page's own pairs, and asks each again over the following weeks.
 *
 * @tag memory-quiz
 * @slot deck - The pairs: a table, a definition list or a list. Not rendered.
 * @csspart start - The button that starts a round.
 * @csspart prompt - The question, or the new pair's first face.
 * @csspart choice - Each answer to choose from.
 * @csspart answer - The field for a typed answer.
 * @csspart submit - The button that checks a typed answer.
 * @csspart correction - The right answer, after a miss.
 * @csspart next - The button that goes on to the next question, or the next round.
 * @csspart pair-note - The note of the pair on show.
 * @csspart restart - The "Restart" button.
 * @csspart error - The reason that the deck cannot be played.
 * @fires {CustomEvent<GameAnswerDetail>} game-answer - An answer was judged.
 */
export class MemoryQuiz extends GameElement<State, Action, Key> {
  static override styles = styles;
  static override properties = { deck: { attribute: false, noAccessor: true } };

  #pageDeck = new PageDeck(this, {
    clock: this.clock,
    day: () => this.day,
    isAudible: () => this.soundSwitch.isAudible,
    report: (code, message) => this.reportError(code, message),
    asksQuestions: definition.asksQuestions,
  });
  #givenDeck: MemoryQuiz['deck'];
  /** Whether the step on show is still to be heard, once its files are here. */
  #isUnheard = false;

  /** The pairs, as Memory Match takes them. Wins over the `deck` slot. */
  get deck(): readonly (readonly DeckFace[])[] | null | undefined {
    return this.#givenDeck;
  }

  set deck(deck: readonly (readonly DeckFace[])[] | null | undefined) {
    this.#givenDeck = deck;
    this.#pageDeck.source.invalidate();
  }

  protected override setup(): State['setup'] {
    const { seed, pairs, ask, answer } = this;
    return { seed, pairs, ask, answer, deck: this.#pageDeck.source.current!.deck };
  }

  protected override screen(view: RunView) {
    const start = () => view.act({ type: 'start', day: today() });
    return renderScreen({
      ...view,
      pageDeck: this.#pageDeck,
      isSoundOn: this.soundSwitch.isOn,
      today: today(),
      start,
      nextRound() {
        view.goOn();
        start();
      },
      check: () => this.#check(view),
      typeLetter: (letter) => this.#typeLetter(letter),
      canSay: (face) => !!this.#pageDeck.files.recordingOf(face) || (this.speak && !!face.text),
      say: (face) => this.#listenTo(face),
    });
  }

  protected override keyHandler(
    view: RunView,
    key: string,
    target: Element,
  ): KeyHandler | undefined {
    if (target === this.#field) {
      if (key === 'Enter') return { run: () => this.#check(view) };
      // Typing is none of the page's shortcuts' business.
      return key === 'Escape' || key === 'Tab' ? undefined : { native: true };
    }
    const isChoosing = view.state.steps[0]?.kind === 'choose' && !this.#pageDeck.files.awaited;
    return isChoosing && /^[1-4]$/.test(key)
      ? { run: () => view.act({ type: 'choose', choice: +key - 1 }) }
      : undefined;
  }

  protected override startsWithSound() {
    return givenOptions<MemoryQuiz>(this).sound ?? this.#pageDeck.hasVoices;
  }

  protected override opened() {
    this.#isUnheard = false;
    this.#holdFiles();
  }

  protected override moved({ before, after, action }: Move<State, Action>) {
    if (action.type === 'start') this.#holdFiles();
    this.#pageDeck.voice.stop();
    const answer = currentAnswer(after);
    const { pageLang } = this.view;
    // The question is not read out twice.
    this.#isUnheard = !answer || faceToHear(after, pageLang) !== faceToHear(before, pageLang);
    if (answer) return answer.verdict === 'right' ? 'match' : 'miss';
    return isPlaying(after) ? undefined : 'win';
  }

  protected override updated() {
    if (!this.#isUnheard || this.#pageDeck.files.awaited) return;
    this.#isUnheard = false;
    const face = faceToHear(this.state, this.view.pageLang);
    if (face) this.#pageDeck.voice.say(face);
  }

  get #field() {
    return this.renderRoot.querySelector<HTMLInputElement>('[part=answer]');
  }

  #holdFiles() {
    const { setup, round, steps } = this.state;
    const offered = steps.flatMap(({ choices, side }) =>
      choices.map((row) => setup.deck.pairs[row]![side]),
    );
    this.#pageDeck.dealt([...round.flatMap((row) => setup.deck.pairs[row]!), ...offered]);
  }

  /** An empty field is an Enter too many, not an answer. */
  #check({ state, act }: RunView) {
    const field = this.#field!;
    if (state.isAnswered) act({ type: 'next' });
    else if (field.value.trim()) act({ type: 'type', text: field.value });
    else field.focus();
  }

  #typeLetter(letter: string) {
    const field = this.#field!;
    if (field.value.length >= field.maxLength) return;
    field.setRangeText(letter, field.selectionStart!, field.selectionEnd!, 'end');
    field.focus();
  }

  #listenTo(face: Face) {
    if (!this.soundSwitch.isOn) this.soundSwitch.flip();
    this.#pageDeck.voice.say(face);
  }
}

export interface MemoryQuiz extends OptionValues<typeof definition.options> {}
