import { html } from 'lit';
import { range } from '../../../core/list.js';
import { button, text, untimedSwitch } from '../../../ui/widgets.js';
import { MOST_PLAYERS } from '../definition.js';
import type { MatchView } from './types.js';

export const menuItems = (view: MatchView) => [
  untimedSwitch(view.t('untimed'), view.state.setup.pace, view.setPace),
  playersChoice(view),
];

function playersChoice({ state, t, setPlayers }: MatchView) {
  const choice = (count: number) =>
    button('', t.number(count), () => setPlayers(count), {
      pressed: count === state.setup.players,
    });
  return html`<div class="how-many" role="group" aria-label=${t('match.players')}>
    ${text(t('match.players'))}
    <div class="levels">${range(MOST_PLAYERS).map((index) => choice(index + 1))}</div>
  </div>`;
}
