import { html, nothing } from 'lit';
import { text } from '../../../kit.js';
import type { TestView } from './types.js';

const [WIDTH, HEIGHT] = [120, 24];

export function trend({ t }: TestView, scores: number[]) {
  if (scores.length < 2) return nothing;
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  const points = scores.map((score, index) => [
    (WIDTH * index) / (scores.length - 1),
    HEIGHT * (highest === lowest ? 0.5 : (highest - score) / (highest - lowest)),
  ]);
  const caption = t('test.trend', { n: scores.length, lowest, highest });
  const inWords = t('test.trendScores', {
    scores: scores.map((score) => t.number(score)).join(', '),
  });
  return html`<div part="trend" class="plot" role="img" aria-label=${inWords}>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}">
      <path d="M${points.join('L')}" />
      <path class="dots" d="M${points.join('h0M')}h0" />
    </svg>
    ${text(caption)}
  </div>`;
}
