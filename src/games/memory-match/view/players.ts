import { html } from 'lit';
import { range } from '../../../core/list.js';
import { inlineStyle, text } from '../../../ui/widgets.js';
import { pairsFoundBy } from '../rules/state.js';
import type { MatchView } from './types.js';
import { nameOf } from './words.js';

export function renderPlayers(view: MatchView) {
  const { state, t } = view;
  const { players } = state.setup;
  const item = (player: number) =>
    html`<li
      part=${player === state.turn ? 'player active' : 'player'}
      aria-current=${player === state.turn}
    >
      <bdi .textContent=${nameOf(view, player)}></bdi>
      ${text(t.number(pairsFoundBy(state, player)), 'tally')}
    </li>`;
  return html`<ul
    class="players"
    aria-label=${t('match.players')}
    .style=${inlineStyle(`--_players:${players}`)}
  >
    ${range(players).map(item)}
  </ul>`;
}
