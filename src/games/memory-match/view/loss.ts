import { html } from 'lit';
import { button, inlineStyle, type Screen } from '../../../kit.js';
import { renderFace } from './faces.js';
import { trailOf } from './result.js';
import type { MatchView } from './types.js';

/** Every card face up where it lay, with the pairs that were found marked. */
function revealed(view: MatchView) {
  const { state, t } = view;
  const style = `--_columns:${state.grid[0]!.length};--_rows:${state.grid.length}`;
  const card = (at: number) =>
    html`<span class=${state.matched.includes(at) ? 'found' : ''}
      >${renderFace(view, state.cards[at]!)}</span
    >`;
  return html`<div
    class="revealed"
    role="group"
    dir="ltr"
    aria-label=${t('board')}
    .style=${inlineStyle(style)}
  >
    ${state.grid.map((row) => html`<div>${row.map(card)}</div>`)}
  </div>`;
}

export function renderLoss(view: MatchView) {
  const { state, t } = view;
  const value = t('outOf', { n: state.progress, total: state.pairs.length });
  return {
    id: 'lost',
    result: {
      verdict: t('verdict.none'),
      title: t(state.lostTo === 'time' ? 'match.outOfTime' : 'match.outOfMoves'),
      value,
      unit: t('match.pairs'),
      details: revealed(view),
      main: button(
        'restart',
        t(state.setup.isDaily ? 'match.practise' : 'match.retry'),
        view.restart,
        { primary: true },
      ),
      // Only a daily's loss is a result to pass on.
      trail: state.setup.isDaily ? trailOf(state) : undefined,
    },
  } satisfies Partial<Screen>;
}
