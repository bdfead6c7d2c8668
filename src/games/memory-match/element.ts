import type { DeckFace } from '../../decks/check.js';
import { PageDeck } from '../../decks/page-deck.js';
import {
  DAILY,
  dayOf,
  GameElement,
  givenOptions,
  step,
  warnOnce,
  type Move,
  type OptionValues,
} from '../../kit.js';
import { countOfPlayers, definition, namesOfPlayers } from './definition.js';
import { FLIP_MS } from './rules/index.js';
import { deckOf, isInSameHalf, type Action, type State } from './rules/state.js';
import type { Key } from './strings.js';
import { styles } from './styles/index.js';
import { gridFor } from './view/board.js';
import { timeInWords } from './view/result.js';
import { renderScreen } from './view/screen.js';
import { Stopwatch } from './view/stopwatch.js';
import type { MatchView, RunView } from './view/types.js';

const NONE_TURNED: MatchView['turned'] = { cards: [], isInSight: false };

/**
 * Cards lie face down, and are turned two at a time to find the pairs.
 *
 * @tag memory-match
 * @slot deck - The page's own pairs: a table, a definition list, a list or pictures. Not rendered.
 * @csspart card - Each card, in reading order.
 * @csspart face-up - With `card`: one that is turned up and not matched.
 * @csspart matched - With `card`: one whose pair is found.
 * @csspart first - With `card`, under `sides`: one in the half of first faces.
 * @csspart second - With `card`, under `sides`: one in the half of second faces.
 * @csspart face - Inside a card that is up. Also has a built-in shape's name, such as `star`.
 * @csspart difficulty - Each button of the difficulty switch.
 * @csspart easy - With `difficulty`: the 4×4 board's button.
 * @csspart medium - With `difficulty`: the 6×4 board's button.
 * @csspart hard - With `difficulty`: the 6×6 board's button.
 * @csspart restart - The "Restart" button.
 * @csspart next - The result's button that leads to the next board, or the next set of a list.
 * @csspart pair-note - The note of the pair that was just found.
 * @csspart players - The menu's choice of how many play.
 * @csspart player - Each player's name and pairs, where several play.
 * @csspart active - With `player`: the one whose turn it is.
 * @csspart untimed - The "Untimed" switch.
 * @csspart error - The reason that the page's own deck cannot be played.
 */
export class MemoryMatch extends GameElement<State, Action, Key> {
  static override styles = styles;
  static override properties = { deck: { attribute: false, noAccessor: true } };

  #givenDeck: MemoryMatch['deck'];
  #pageDeck = new PageDeck(this, {
    clock: this.clock,
    day: () => this.day,
    isAudible: () => this.soundSwitch.isAudible,
    report: (code, message) => this.reportError(code, message),
  });
  #turned = NONE_TURNED;

  constructor() {
    super();
    new Stopwatch(this, () => ({ state: this.state, clock: this.clock, t: this.translator }));
  }

  /** The page's own pairs: two faces, then perhaps a note. A face is a string, `{ text, lang }` or `{ src, alt }`, with or without `audio`, or `{ audio, alt }`. Wins over the `deck` slot. */
  get deck(): readonly (readonly DeckFace[])[] | null | undefined {
    return this.#givenDeck;
  }

  set deck(deck: readonly (readonly DeckFace[])[] | null | undefined) {
    this.#givenDeck = deck;
    this.#pageDeck.source.invalidate();
    this.requestUpdate();
  }

  protected override setup(): State['setup'] {
    const deck = this.#pageDeck.source.current?.deck;
    return {
      seed: this.seed,
      pace: this.chosen('pace'),
      board: deck ?? (this.seed ? this.difficulty : this.chosen('difficulty')),
      pairCount: deck ? this.pairs : 0,
      sides: this.sides,
      players: countOfPlayers(this.chosen('players')),
      isDaily: this.seed === DAILY,
      dayInList: this.#dayInList,
      timeLimit: this.timeLimit ?? undefined,
      moveLimit: this.moveLimit ?? undefined,
    };
  }

  protected override screen(view: RunView) {
    const grid = gridFor(view);
    const { setup } = view.state;
    const isContest = view.hasPrize || !!this.timeLimit || !!this.moveLimit;
    const screen = renderScreen({
      ...view,
      grid,
      names: namesOfPlayers(this.players),
      pageDeck: this.#pageDeck,
      isSoundOn: this.soundSwitch.isOn,
      turned: this.#turned,
      offersLevels: !isContest && !setup.seed && !deckOf(setup),
      offersPlayers:
        givenOptions<MemoryMatch>(this).players !== undefined
          ? !view.isCommitted
          : !isContest && !setup.isDaily,
      chooseCard: (card) => this.#chooseCard(view, card, grid[0]!.length),
      setDifficulty: (difficulty) => this.choose('difficulty', difficulty),
      setPace: (pace) => this.choose('pace', pace),
      setPlayers: (count) => this.choose('players', count),
    });
    return { ...screen, heading: this.#pageDeck.source.dated.heading };
  }

  protected override keyHandler(view: RunView, key: string) {
    return view.state.endedAt === null && view.state.cards.length
      ? this.cursor.keyHandler(key, (from, to) => step(gridFor(view), from, to))
      : undefined;
  }

  protected override scoreInWords(score: number) {
    return timeInWords(this.translator, score);
  }

  protected override startsWithSound() {
    return givenOptions<MemoryMatch>(this).sound ?? this.#pageDeck.hasVoices;
  }

  protected override opened() {
    this.#turned = NONE_TURNED;
    this.#pageDeck.dealt(this.state.pairs.flat());
  }

  protected override moved({ before, after, action, events }: Move<State, Action>) {
    const inSight = [...after.up, ...after.matched];
    const turning = before.up.filter((card) => !inSight.includes(card));
    if (turning.length) {
      this.#turned = { cards: turning, isInSight: true };
      this.clock.setAlarm(this.#hideTurned, action.at + FLIP_MS / 2);
    }
    if (after.lostTo || action.type === 'hurry') return 'miss';
    if (events.includes('game-progress')) return after.endedAt === null ? 'match' : 'win';
    if (action.type !== 'flip') return undefined;
    this.#pageDeck.voice.say(after.cards[action.card]!.face);
    if (this.#pageDeck.voice.hasSounded) return undefined;
    return events.includes('game-mistake') ? 'miss' : 'turn';
  }

  protected override updated() {
    const { length } = this.state.pairs;
    if (this.moveLimit && this.moveLimit < length) {
      warnOnce(this, `Nobody can clear ${length} pairs with move-limit="${this.moveLimit}".`);
    }
    if (this.seed === DAILY && countOfPlayers(this.players) > 1) {
      warnOnce(this, 'With more than one player, a daily puzzle is practice.');
    }
  }

  get #dayInList() {
    if (this.seed !== DAILY || !this.archive) return undefined;
    const first = Math.max(dayOf(this.archive)!, this.#pageDeck.source.dated.day ?? 0);
    return this.day >= first ? this.day - first : undefined;
  }

  #chooseCard({ state, room, act, notify }: RunView, card: number, columns: number) {
    if (this.#pageDeck.files.awaited) return;
    act({ type: 'flip', card, ...(room && state.startedAt === null && { columns }) });
    if (this.state !== state) return;
    const isInSight = [...state.up, ...state.matched].includes(card);
    if (isInSight) this.#pageDeck.voice.say(state.cards[card]!.face);
    else if (isInSameHalf(state, card)) notify('match.otherHalf');
  }

  #hideTurned = () => {
    this.#turned = { ...this.#turned, isInSight: false };
    this.requestUpdate();
  };
}

export interface MemoryMatch extends OptionValues<typeof definition.options> {}
