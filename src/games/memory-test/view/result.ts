import { html, nothing } from 'lit';
import { button, isStandard, type Screen } from '../../../kit.js';
import type { ChallengeName } from '../challenges/index.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { trialsFile } from '../csv.js';
import { definition } from '../definition.js';
import { trendOf, type KnownRow } from '../history.js';
import { spanOf } from '../rules/procedure.js';
import { lastRound } from './comparison.js';
import { trend } from './trend.js';
import type { Files, TestView } from './types.js';
import { unitOf } from './words.js';

export function gameResult(
  view: TestView,
  challenge: ChallengeName,
  files: Files,
  history: KnownRow[],
): Partial<Screen> {
  const { state, report, t, act, restart, best, newBest } = view;
  const { praise, standing } = CHALLENGE_VIEWS[challenge];
  const span = spanOf(state);
  const compared = lastRound(view, challenge);
  const estimate = span && isStandard(definition, report) ? standing?.(view, span) : undefined;
  const downloadTrials = () => files.save('stage', trialsFile(state.setup, state.trials));
  const retry = () => {
    restart();
    act({ type: 'start' });
  };
  return {
    note: t('justPlay'),
    result: {
      value: t.number(span),
      unit: unitOf(view, challenge, span),
      best: best ? t.number(best) : undefined,
      newBest,
      title: t('runOver'),
      verdict: t(`verdict.${span >= praise.brilliant ? 3 : span >= praise.good ? 2 : 'none'}`),
      trail: state.trials.map(({ correct }) => (correct ? '🟩' : '🟥')),
      details: [
        compared.figure,
        estimate?.figure ?? nothing,
        trend(view, trendOf(history, state.setup)),
        html`<div class="quiet">
          ${button('download-trials', t('test.downloadTrials'), downloadTrials)}
        </div>`,
        files.textAt('stage'),
      ],
      main: button('retry', t('test.retry'), retry, { primary: true }),
      narration: [...compared.words, estimate?.words ?? ''],
    },
  };
}
