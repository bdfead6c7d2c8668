import { html, nothing } from 'lit';
import { button, isStandard, text, type Screen } from '../../../kit.js';
import { CHALLENGES, type ChallengeName } from '../challenges/definitions.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { definition } from '../definition.js';
import { trendOf, type KnownRow } from '../history.js';
import { faultsOf } from '../rules/answering.js';
import { spanOf } from '../rules/procedure.js';
import { trend } from './trend.js';
import type { TestView } from './types.js';
import { unitOf } from './words.js';

export interface ResultContext {
  history(): KnownRow[];
  downloadTrials(): void;
  /** The file as text, where its download may have been refused. */
  fileText: unknown;
}

export function figuresOf(view: TestView, challenge: ChallengeName) {
  const { state, t, best, newBest } = view;
  const span = spanOf(state);
  return {
    value: t.number(span),
    unit: unitOf(view, challenge, span),
    best: best ? t.number(best) : undefined,
    newBest,
  };
}

/** What was shown beside what was answered, with the places where they part. */
function comparison(view: TestView, challenge: ChallengeName) {
  const { state, t } = view;
  const { describe, sketch } = CHALLENGE_VIEWS[challenge];
  const { inItems, inAnswer } = faultsOf(state);
  const answered = state.setup.recall === 'backward' ? 'test.answeredBackward' : 'test.answered';
  const sides = [
    { label: t('test.shown'), items: state.items, faults: inItems, lack: 'test.missed' },
    { label: t(answered), items: state.answer, faults: inAnswer, lack: 'test.extra' },
  ] as const;
  type Side = (typeof sides)[number];

  const draw = ({ label, items, faults }: Side) =>
    html`<div>
      ${text(label, 'label')}
      <span class="sketch" dir="ltr" role="img" aria-label=${describe(view, items)}
        >${sketch(items, faults)}</span
      >
    </div>`;
  const listFaults = ({ items, faults, lack }: Side) => {
    const faulty = faults.map((at) => items[at]!);
    return faulty.length ? t(lack, { items: describe(view, faulty) }) : '';
  };
  return {
    figure: html`<div class="compared">${sides.map(draw)}</div>`,
    words: [
      ...sides.map(({ label, items }) => `${label}: ${describe(view, items)}.`),
      ...(CHALLENGES[challenge].isOrdered
        ? [t('test.wrongAt', { n: inAnswer[0]! + 1 })]
        : sides.map(listFaults)),
    ],
  };
}

export function gameResult(
  view: TestView,
  challenge: ChallengeName,
  { history, downloadTrials, fileText }: ResultContext,
): Partial<Screen> {
  const { state, report, t, act, restart } = view;
  const { praise, standing } = CHALLENGE_VIEWS[challenge];
  const span = spanOf(state);
  const compared = comparison(view, challenge);
  const estimate = span && isStandard(definition, report) ? standing?.(view, span) : undefined;
  const retry = () => {
    restart();
    act({ type: 'start' });
  };
  return {
    note: t('justPlay'),
    result: {
      ...figuresOf(view, challenge),
      title: t('runOver'),
      verdict: t(`verdict.${span >= praise.brilliant ? 3 : span >= praise.good ? 2 : 'none'}`),
      trail: state.trials.map(({ correct }) => (correct ? '🟩' : '🟥')),
      details: [
        compared.figure,
        estimate?.figure ?? nothing,
        trend(view, trendOf(history(), state.setup)),
        html`<div class="quiet">
          ${button('download-trials', t('test.downloadTrials'), downloadTrials)}
        </div>`,
        fileText,
      ],
      main: button('retry', t('test.retry'), retry, { primary: true }),
      narration: [...compared.words, estimate?.words ?? ''],
    },
  };
}
