// A place as it is stored. What is learned belongs to each pair, and so outlasts edits to the deck.
import type { Deck } from '../../../decks/faces.js';
import { PAIR_ID_LENGTH, pairIdsOf } from '../../../decks/pair-ids.js';
import { doneNow, isList, teamsAfter } from './list.js';
import { pack, readPlace, type PackedPlace, type Place } from './place.js';
import { deckOf, type MatchSetup, type State } from './state.js';

/** A store that is short of room may leave out both fields. The place then fits only its own deck. */
interface StoredPlace extends PackedPlace {
  /** The id of each of the deck's pairs. */
  ids?: string;
  /** The ids of learned pairs that have left the deck, and may come back. */
  others?: string;
}

const MOST_OTHERS = 2000;
const ONE_ID = new RegExp(`.{${PAIR_ID_LENGTH}}`, 'g');

const split = (ids: unknown): string[] => (typeof ids === 'string' && ids.match(ONE_ID)) || [];

/** The stored place in this deck's order, if it says anything of it, and what else is learned. */
function open(stored: unknown, deck: Deck): { place?: Place; others: string[] } {
  const { deck: id, ids: joined, others: kept } = (stored ?? {}) as StoredPlace;
  if (id === deck.id) return { place: readPlace(stored, deck.pairs.length), others: split(kept) };

  const [oldIds, ids] = [split(joined), pairIdsOf(deck)];
  const old = readPlace(stored, oldIds.length);
  if (!old) return { others: split(kept) };
  const learned = new Set([...oldIds.filter((_, pair) => old.done[pair]), ...split(kept)]);
  const dealt = new Map(oldIds.map((id, pair) => [id, old.timesDealt[pair]!]));
  const isRelated = ids.some((id) => dealt.has(id) || learned.has(id));
  const timesDealt = ids.map((id) => dealt.get(id) ?? 0);
  const done = ids.map((id) => learned.delete(id));
  return { place: isRelated ? { ...old, timesDealt, done } : undefined, others: [...learned] };
}

export function keep(state: State, stored: unknown): unknown {
  const [deck, own] = [deckOf(state.setup), state.place];
  if (!deck || !own || state.setup.isDaily || !state.progress) return stored;
  const { place: other, others } = open(stored, deck);
  // A tab that is behind, or play from before consent, never sets a place back.
  if (other && other.lap > own.lap) return stored;
  const known = other?.lap === own.lap ? other : undefined;
  const done = doneNow(state).map((isDone, pair) => isDone || !!known?.done[pair]);
  const isNext = isList(state);
  const set = Math.max(own.set + Number(isNext), known?.set ?? 0);
  return {
    ...pack(deck, { ...own, done, set, isNext, teams: teamsAfter(state) }),
    ids: pairIdsOf(deck).join(''),
    others: others.slice(0, MOST_OTHERS).join('') || undefined,
  } satisfies StoredPlace;
}

export function takeUp(stored: unknown, setup: MatchSetup) {
  const deck = deckOf(setup);
  const place = deck && !setup.isDaily && open(stored, deck).place;
  return place ? pack(deck, place) : undefined;
}
