import { cellName, type Phrase } from '../../../kit.js';
import { lowTimeOf, movesLeft } from '../rules/limits.js';
import { totalsOf } from '../rules/list.js';
import { formatTime } from './time.js';
import { isGroupPlay, isMatch, latestNote } from '../rules/state.js';
import { wordsOf } from './faces.js';
import { nameOf } from './players.js';
import type { MatchView } from './types.js';

export function narrate(view: MatchView): Phrase[] {
  const { state, t } = view;
  const { timeLimit, moveLimit } = state.setup;
  const timeLeft = (ms: number) => `${t('match.timeLeft')}: ${formatTime(t, ms)}.`;
  if (state.hurry === 'now') return [timeLeft(lowTimeOf(state)), ...narrateMove(view)];
  const isBetweenMoves = !state.up.length || (state.up.length === 2 && state.lockedUntil === null);
  return [
    ...narrateMove(view),
    timeLimit && state.startedAt === null ? timeLeft(1000 * timeLimit) : '',
    moveLimit && isBetweenMoves ? `${t('match.movesLeft')}: ${t.number(movesLeft(state))}.` : '',
  ].filter(Boolean);
}

function narrateMove(view: MatchView): Phrase[] {
  const { state, t, grid, pageLang } = view;
  const name = nameOf(view, state.turn);
  const turn = isGroupPlay(state) ? t('match.turn', { name }) : '';

  const latest = state.up.at(-1);
  if (latest === undefined) {
    const hasScored = turn && state.outcomes.at(-1) === 'match';
    return [
      t('match.found', { n: state.progress, total: state.pairs.length }),
      state.waitingSince === null ? '' : { text: latestNote(state), lang: pageLang },
      hasScored ? `${name}: ${t.number(totalsOf(state)[state.turn]!)}.` : '',
      turn,
    ];
  }
  const words = wordsOf(view, state.cards[latest]!);
  const isJudged = state.up.length === 2;
  return [
    `${cellName(t, grid, latest)},`,
    { ...words, text: `${words.text}.` },
    isJudged ? t(isMatch(state) ? 'match.right' : 'match.wrong') : '',
    // In untimed play the cards stay up, and the turn has passed already.
    isJudged && state.lockedUntil === null ? turn : '',
  ];
}
