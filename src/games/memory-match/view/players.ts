import { html } from 'lit';
import { button, inlineStyle, range, text } from '../../../kit.js';
import { MOST_PLAYERS } from '../definition.js';
import { totalsOf } from '../rules/list.js';
import type { MatchView } from './types.js';

export const nameOf = ({ names, t }: MatchView, player: number) =>
  names[player] ?? t('match.player', { n: player + 1 });

export function renderPlayers(view: MatchView) {
  const { state, t } = view;
  const { players } = state.setup;
  const item = (player: number) =>
    html`<li
      part=${player === state.turn ? 'player active' : 'player'}
      aria-current=${player === state.turn}
    >
      <bdi .textContent=${nameOf(view, player)}></bdi>
      ${text(t.number(totalsOf(state)[player]!), 'tally')}
    </li>`;
  return html`<ul
    class="players"
    aria-label=${t('match.players')}
    .style=${inlineStyle(`--_players:${players}`)}
  >
    ${range(players).map(item)}
  </ul>`;
}

export function playersChoice({ state, t, setPlayers }: MatchView) {
  const choice = (count: number) =>
    button('', t.number(count), () => setPlayers(count), {
      pressed: count === state.setup.players,
    });
  return html`<div class="how-many" part="players" role="group" aria-label=${t('match.players')}>
    ${text(t('match.players'))}
    <div class="levels">${range(MOST_PLAYERS).map((index) => choice(index + 1))}</div>
  </div>`;
}
