import { html } from 'lit';
import { button, icon, text, type Screen } from '../../../kit.js';
import type { ChallengeName } from '../challenges/definitions.js';
import { scored, spanOf } from '../rules/procedure.js';
import { figuresOf, type ResultContext } from './result.js';
import type { TestView } from './types.js';
import { amount } from './words.js';

/** A column for each length, with a mark for each of its trials. */
function tally(view: TestView, challenge: ChallengeName) {
  const trials = scored(view.state.trials);
  const column = (length: number) => {
    const marks = trials.filter((trial) => trial.length === length).map(({ correct }) => correct);
    const share = view.t('outOf', { n: marks.filter(Boolean).length, total: marks.length });
    return html`<span role="img" aria-label="${amount(view, challenge, length)}: ${share}">
      ${text(view.t.number(length), 'label')}
      ${marks.map((correct) => icon(correct ? 'check' : 'wrong'))}
    </span>`;
  };
  const lengths = [...new Set(trials.map(({ length }) => length))];
  return html`<div class="tally">${lengths.map(column)}</div>`;
}

/** The trials come first, since another try discards them. */
export function labResult(
  view: TestView,
  challenge: ChallengeName,
  { downloadTrials, fileText }: ResultContext,
): Partial<Screen> {
  const { state, t, restart } = view;
  return {
    note: t('test.lab.note'),
    result: {
      ...figuresOf(view, challenge),
      title: t('test.lab.span'),
      facts: [
        [t('test.lab.correct'), t.number(state.progress)],
        [t('test.lab.product'), t.number(spanOf(state) * state.progress)],
      ],
      details: [tally(view, challenge), fileText],
      main: [
        button('download-trials', t('test.downloadTrials'), downloadTrials, { primary: true }),
        button('retry', t('test.retry'), restart),
      ],
    },
  };
}
