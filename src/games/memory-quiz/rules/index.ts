import type { Face } from '../../../decks/faces.js';
import { pairIdsOf } from '../../../decks/pair-ids.js';
import { fold, isIndex, isPlaying, newRun, type Rules, type Stars } from '../../../kit-rules.js';
import { definition } from '../definition.js';
import { answerOf, columnsOf, judge, promptOf } from './answers.js';
import { standingsIn, withStanding } from './progress.js';
import { stepsFor, withRepeat } from './round.js';
import { afterAnswer, countKnown } from './schedule.js';
import { firstAnswers, LONGEST_ANSWER, type Action, type Answer, type State } from './state.js';

/** The shares of right first answers that earn a second and a third star. */
const STAR_SHARES = [0.6, 0.9];

const asProgress = (stored: unknown) => (typeof stored === 'string' ? stored : '');

function keep(state: State, stored: unknown) {
  const { setup, standings, answers } = state;
  if (!answers.length) return stored;
  return fold(firstAnswers(state), asProgress(stored), (progress, { pair }) =>
    withStanding(progress, pairIdsOf(setup.deck)[pair]!, standings[pair]!),
  );
}

function answered(
  state: State,
  at: number,
  given: Answer['given'],
  verdict: Answer['verdict'],
): State {
  const { pair } = state.steps[0]!;
  const standings = [...state.standings];
  if (!state.answers.some((answer) => answer.pair === pair)) {
    standings[pair] = afterAnswer(standings[pair], verdict, state.day);
  }
  const answers = [...state.answers, { pair, given, verdict, responseMs: at - state.shownAt }];
  const after = { ...state, standings, answers, isAnswered: true };
  return verdict === 'right'
    ? { ...after, progress: state.progress + 1 }
    : { ...after, mistakes: state.mistakes + 1, steps: withRepeat(after) };
}

const inWords = ({ text, alt }: Face) => text ?? alt ?? '';

export const rules: Rules<State, Action> = {
  game: definition,

  deal(deal) {
    const { deck } = deal.setup;
    // Now, while the first screen is being read, and not at the first answer.
    columnsOf(deck);
    return {
      ...newRun(deal),
      standings: standingsIn(asProgress(deal.carried), pairIdsOf(deck)),
      day: 0,
      round: [],
      steps: [],
      shownAt: 0,
      answers: [],
      isAnswered: false,
    };
  },

  keep,

  reduce(state, action) {
    const { at } = action;
    if (action.type === 'start') {
      const mayStart =
        state.startedAt === null && state.standings.length && Number.isSafeInteger(action.day);
      if (!mayStart) return state;
      const steps = stepsFor(state, action.day);
      const round = steps.flatMap(({ kind, pair }) => (kind === 'show' ? [] : pair));
      return { ...state, startedAt: at, day: action.day, round, steps, shownAt: at };
    }
    if (!isPlaying(state)) return state;

    const [step, ...steps] = state.steps;
    const awaited = state.isAnswered || step!.kind === 'show' ? 'next' : step!.kind;
    if (action.type !== awaited) return state;
    if (action.type === 'next') {
      return { ...state, steps, shownAt: at, isAnswered: false, endedAt: steps.length ? null : at };
    }
    if (action.type === 'choose') {
      if (!isIndex(action.choice, step!.choices.length)) return state;
      const row = step!.choices[action.choice]!;
      return answered(state, at, row, row === step!.pair ? 'right' : 'wrong');
    }
    if (typeof action.text !== 'string' || action.text.length > LONGEST_ANSWER) return state;
    return answered(state, at, action.text, judge(state.setup.deck, step!, action.text));
  },

  report(state) {
    const { setup, standings, round, endedAt } = state;
    const score = firstAnswers(state).filter(({ verdict }) => verdict === 'right').length;
    const deckDone = countKnown(standings) / (standings.length || 1);
    const earned = STAR_SHARES.filter((share) => score >= share * round.length).length;
    return {
      variant: 'deck',
      seed: setup.seed,
      conditions: { deck: `${setup.deck.id}x${setup.pairs}` },
      score,
      unit: 'answers',
      stars: endedAt === null ? undefined : ((1 + earned) as Stars),
      fields: { deckDone },
      grade: deckDone,
      isUnfinished: deckDone < 1,
    };
  },

  events(before, after) {
    if (after.answers === before.answers) return [];
    const { deck } = after.setup;
    const step = after.steps[0]!;
    const { pair, given, verdict, responseMs } = after.answers.at(-1)!;
    const detail = {
      pair,
      prompt: inWords(promptOf(deck, step)),
      expected: inWords(answerOf(deck, step)),
      given: typeof given === 'string' ? given : inWords(answerOf(deck, { ...step, pair: given })),
      correct: verdict === 'right',
      kind: step.kind,
      responseMs,
    };
    return [['game-answer', detail]];
  },
};
