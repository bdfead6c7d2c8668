import { html } from 'lit';
import { button, text, type Screen } from '../../../kit.js';
import { firstAnswers } from '../rules/state.js';
import { renderFace } from './faces.js';
import { standingInWords } from './home.js';
import type { QuizView } from './types.js';

const SYMBOLS = { right: '🟩', almost: '🟨', wrong: '⬜' };

function renderMissed(view: QuizView, pairs: number[]) {
  const { state, t } = view;
  const row = (pair: number) =>
    html`<li>
      ${state.setup.deck.pairs[pair]!.map((face) => html`${renderFace(view, face, pair)} `)}
    </li>`;
  return html`<div class="missed">
    <p id="missed">${text(t('quiz.again'), 'label')}</p>
    <ul aria-labelledby="missed">
      ${pairs.map(row)}
    </ul>
  </div>`;
}

export function resultScreen(view: QuizView) {
  const { state, report, t } = view;
  const answers = firstAnswers(state);
  const missed = answers.flatMap(({ pair, verdict }) => (verdict === 'right' ? [] : pair));
  const { facts, comeBack } = standingInWords(view);
  // Or a first round would end in three stars and a mark of 0, with no reason given.
  const hasUnproved = answers.some(
    ({ pair, verdict }) => verdict === 'right' && !state.standings[pair]!.stage,
  );
  const note = hasUnproved ? t('quiz.notYetKnown') : comeBack;
  return {
    id: 'result',
    result: {
      title: t('quiz.done'),
      value: t('outOf', { n: report.score!, total: answers.length }),
      unit: t('quiz.firstTime'),
      facts,
      details: missed.length ? renderMissed(view, missed) : undefined,
      // With nothing left to learn today, the round is no step towards anything.
      main: comeBack
        ? button('start', t('quiz.practise'), view.nextRound, { primary: true })
        : button('next', t('quiz.nextRound'), view.nextRound, { primary: true }),
      trail: answers.map(({ verdict }) => SYMBOLS[verdict]),
      narration: [note ?? ''],
    },
    note,
  } satisfies Partial<Screen>;
}
