import { html } from 'lit';
import { range, text } from '../../../../kit.js';
import type { ChallengeView } from '../../view/types.js';
import { REACH, bell, deviationsOf, percentile } from './percentile.js';

const [WIDTH, HEIGHT, STEPS] = [120, 44, 30];

const xOf = (z: number) => (WIDTH * (z + REACH)) / (2 * REACH);
const pointAt = (z: number) => `${xOf(z)},${HEIGHT * (1 - bell(z))}`;

const curveUpTo = (end: number) =>
  range(STEPS + 1)
    .map((step) => pointAt(((end + REACH) * step) / STEPS - REACH))
    .join('L');

/** The score on the bell curve, with the share of people below it shaded. */
export const standing: ChallengeView['standing'] = ({ t }, span) => {
  const z = deviationsOf(span);
  const share = t.number(percentile(span) / 100, { style: 'percent' });
  const words = t('test.percentile', { share });
  return {
    words,
    figure: html`<div part="percentile" class="plot">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
        <path class="below" d="M0,${HEIGHT}L${curveUpTo(z)}V${HEIGHT}z" />
        <path d="M${curveUpTo(REACH)}M0,${HEIGHT}H${WIDTH}M${pointAt(z)}V${HEIGHT}" />
        <path class="here" d="M${pointAt(z)}h0" />
      </svg>
      ${text(words)}
    </div>`,
  };
};
