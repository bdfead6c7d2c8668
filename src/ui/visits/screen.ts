import type { Run } from '../../core/game.js';
import type { Visits } from '../../runtime/visits/visits.js';
import type { Screen } from '../screen.js';
import { withDaily } from './daily.js';
import { waitingScreen } from './waiting.js';
import { dateLine, type Words } from './words.js';

/** A game's own screen as a saved run and the daily change it. */
export function withVisits<State extends Run, Action>(
  own: Screen,
  { saved, daily: { date, status } }: Visits<State, Action>,
  t: Words,
  actions: Record<'goOn' | 'restart', () => void>,
): Screen {
  const screen = saved.isWaiting ? waitingScreen(own, t, actions) : own;
  if (!date) return screen;
  const dated = { ...screen, subheading: dateLine(t, date, status?.isPractice) };
  return status ? withDaily(dated, t, status, actions.restart) : dated;
}
