// A deck that is longer than a deal is a list, which is played set by set.
import { range } from '../../../kit-rules.js';
import { pack, startOf, type Place } from './place.js';
import { deckOf, isGroupPlay, pairsFoundBy, type MatchSetup, type State } from './state.js';

export const isList = ({ setup, place, pairs }: State) =>
  !!place && !setup.isDaily && place.done.length > pairs.length;

/** By the deck's pair: whether it is done, this run's clean matches included. */
export function doneNow({ place, matched, cards, origins, slippedPairs, endedAt, lostTo }: State) {
  const done = [...(place?.done ?? [])];
  let latest = 0;
  for (const card of matched) {
    const { pair } = cards[card]!;
    if (!slippedPairs.includes(pair) && !done[origins[pair]!])
      done[(latest = origins[pair]!)] = true;
  }
  // A list ends with a result, so its last pair counts only once the board is clear.
  if ((endedAt === null || lostTo) && !done.includes(false)) done[latest] = false;
  return done;
}

/** How many of the deck's pairs are done, and how many it has. */
export function progressOf(state: State) {
  const done = state.place ? doneNow(state) : [];
  return { n: done.filter(Boolean).length, total: done.length };
}

/** Another number of players begins from nothing. */
export function standingsOf(place: Place | null, players: number) {
  const [opener = 0, ...totals] = place?.teams?.length === players + 1 ? place.teams : [];
  return { opener: Math.abs(opener) % players, totals };
}

/** Each player's pairs, over all the sets of a list. */
export function totalsOf(state: State) {
  const { totals } = standingsOf(state.place, state.setup.players);
  return range(state.setup.players).map(
    (player) => (totals[player] ?? 0) + pairsFoundBy(state, player),
  );
}

/** What the next set begins from. A set that is left unfinished scores for nobody. */
export function teamsAfter(state: State): Place['teams'] {
  if (!isList(state) || !isGroupPlay(state)) return undefined;
  if (state.endedAt === null) return state.place!.teams;
  return [standingsOf(state.place, state.setup.players).opener + 1, ...totalsOf(state)];
}

export function carry(state: State, next: MatchSetup, goesOn: boolean) {
  const { setup, place } = state;
  const deck = deckOf(next);
  const isSameList = deck?.id === deckOf(setup)?.id && next.seed === setup.seed && !next.isDaily;
  if (!deck || !place || !isSameList) return undefined;

  const done = doneNow(state);
  if (!done.includes(false)) {
    const afresh = startOf(deck, place.lap + 1);
    return pack(deck, next.seed ? afresh : { ...afresh, timesDealt: place.timesDealt });
  }
  // Choosing another way to play is no Restart, and does not lead back to a seed's first set.
  const isOtherWay = next.pace !== setup.pace || next.players !== setup.players;
  const isNext = goesOn ? isList(state) : place.isNext && isOtherWay;
  return pack(deck, {
    ...place,
    done,
    isNext,
    teams: teamsAfter(state),
    set: place.set + Number(isNext),
  });
}

/** The share of the deck's pairs that are done. */
export function shareDone(state: State) {
  const { n, total } = progressOf(state);
  return n / total;
}
