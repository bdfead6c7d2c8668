import { html, nothing } from 'lit';
import { button, icon, stat, text, type Screen } from '../../../kit.js';
import type { ChallengeName } from '../challenges/index.js';
import { trialsFile } from '../csv.js';
import type { LabRun } from '../lab-runs.js';
import { scored, scoreOf, TASKS } from '../practical/tasks.js';
import type { Files, TestView } from './types.js';
import { amount, shortTime, taskName, unitOf } from './words.js';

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

export function labResult(view: TestView, challenge: ChallengeName, files: Files): Partial<Screen> {
  const { state, t, restart } = view;
  const { span, correctTrials } = scoreOf(state.trials);
  const download = () => files.save('stage', trialsFile(state.setup, state.trials));
  return {
    note: t('test.lab.note'),
    result: {
      verdict: t('test.lab.span'),
      title: taskName(view, challenge, state.setup.recall),
      value: t.number(span),
      unit: unitOf(view, challenge, span),
      facts: [
        [t('test.lab.correct'), t.number(correctTrials)],
        [t('test.lab.product'), t.number(span * correctTrials)],
      ],
      details: [tally(view, challenge), files.textAt('stage')],
      main: [
        button('download-trials', t('test.downloadTrials'), download, { primary: true }),
        button('retry', t('test.retry'), restart),
      ],
    },
  };
}

/** The runs that this tab has finished, each with its file. */
export function finishedRuns(view: TestView, runs: LabRun[], files: Files) {
  const line = ({ task, at, trials }: LabRun) => {
    const { challenge, recall } = TASKS[task];
    const file = () => trialsFile({ challenge, recall, protocol: 'lab', pace: 'timed' }, trials);
    const span = amount(view, challenge, scoreOf(trials).span);
    return html`<li>
      ${stat(`${shortTime(view, at)} · ${taskName(view, challenge, recall)}`, span)}
      ${button('download-trials', view.t('test.downloadTrials'), () => files.save('stage', file()))}
    </li>`;
  };
  if (!runs.length) return nothing;
  return html`<div class="finished">
    <ul>
      ${runs.map(line)}
    </ul>
    ${files.textAt('stage')}
  </div>`;
}
