import { button, fold, icon, type Result, type Screen } from '../../../kit.js';
import { isList, progressOf, shareDone, totalsOf } from '../rules/list.js';
import { par, parWithSides } from '../rules/par.js';
import { deckOf, isGroupPlay, latestNote, slipsOf, type State } from '../rules/state.js';
import { renderFace } from './faces.js';
import { listBar } from './list.js';
import { nameOf } from './players.js';
import { renderReview } from './review.js';
import { formatTime } from './time.js';
import type { MatchView } from './types.js';

const SYMBOLS = { match: '🟩', miss: '⬜', slip: '🟨' };

export const trailOf = ({ outcomes }: State) => outcomes.map((outcome) => SYMBOLS[outcome]);

type Figures = Omit<Result, 'title' | 'main'>;

export function timeInWords(t: MatchView['t'], ms: number) {
  const time = formatTime(t, ms, 1);
  return { value: time, unit: t('match.time'), score: `⏱️ ${time}` };
}

function figuresOfOne({ state, report, t, best, newBest }: MatchView): Figures {
  const moves = (state.setup.sides ? parWithSides : par)(state.pairs.length);
  return {
    ...timeInWords(t, report.score!),
    best: best !== null && (newBest || best !== report.score) ? formatTime(t, best, 1) : undefined,
    newBest,
    facts: [[t('match.moves'), t.number(state.outcomes.length)]],
    more: {
      facts: [
        [t('match.par'), t.number(moves, { maximumFractionDigits: 1 })],
        [t('match.slips'), t.number(slipsOf(state))],
      ],
      note: t('match.parHelp'),
    },
  };
}

function figuresOfGroup(view: MatchView): Figures {
  const { state, report, t } = view;
  const [draw, lead] = report.isUnfinished
    ? (['match.level', 'match.leader'] as const)
    : (['match.draw', 'match.winner'] as const);
  const found = totalsOf(state);
  const most = Math.max(...found);
  const winner = found.indexOf(most);
  const isDraw = winner !== found.lastIndexOf(most);
  const facts = found.map((pairs, player) => [nameOf(view, player), t.number(pairs)] as const);
  return {
    verdict: isDraw ? t(draw) : t(lead, { name: nameOf(view, winner) }),
    value: t('outOf', { n: most, total: fold(found, 0, (sum, pairs) => sum + pairs) }),
    unit: t('match.pairs'),
    score: facts.map((fact) => fact.join(' ')).join(' · '),
    facts,
  };
}

/** The next set of a list, or the next board after an unseeded Easy or Medium. */
function nextButton({ state, t, goOn, offersLevels, setDifficulty }: MatchView) {
  const next = (label: string, press: () => void) =>
    button('next', label, press, { primary: true });
  const { board } = state.setup;
  if (isList(state) && shareDone(state) < 1) return next(t('match.nextSet'), goOn);
  if (!offersLevels) return undefined;
  if (board === 'easy') return next(t('match.toMedium'), () => setDifficulty('medium'));
  return board === 'medium' ? next(t('match.toHard'), () => setDifficulty('hard')) : undefined;
}

function titleOf({ state, t }: MatchView) {
  if (!isList(state)) return t('match.won');
  return shareDone(state) === 1 ? t('match.listFinished') : t('match.listDone', progressOf(state));
}

/** Words could not be read in a ripple, so their cards are ticks. */
function encoreOf(view: MatchView) {
  const { cards, grid } = view.state;
  const tiles = cards.map((card) =>
    card.face.shape || view.pageDeck.files.pictureOf(card.face)
      ? renderFace(view, card)
      : icon('check'),
  );
  return { columns: Math.max(grid[0]!.length, Math.floor(Math.sqrt(cards.length))), tiles };
}

export function renderWin(view: MatchView) {
  const { state, t, pageLang } = view;
  const next = nextButton(view);
  // The last pair's note has had no board to stand under.
  const note = latestNote(state);
  return {
    id: 'won',
    result: {
      ...(isGroupPlay(state) ? figuresOfGroup : figuresOfOne)(view),
      title: titleOf(view),
      details: deckOf(state.setup) && [
        isList(state) ? listBar(shareDone(state)) : '',
        renderReview(view),
      ],
      main: next ?? button('restart', t('playAgain'), view.restart, { primary: true }),
      trail: trailOf(state),
      encore: encoreOf(view),
      narration: [{ text: note, lang: pageLang }],
    },
    canRestart: !!next,
    note: note || undefined,
  } satisfies Partial<Screen>;
}
