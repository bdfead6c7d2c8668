import type { Run } from '../../core/game.js';
import type { Visits } from '../../runtime/visits/visits.js';
import type { Screen, View } from '../screen.js';
import { withDaily } from './daily.js';
import { waitingScreen } from './waiting.js';
import { dateLine } from './words.js';

/** A game's own screen as a saved run and the daily change it. */
export function withVisits<State extends Run, Action>(
  own: Screen,
  { saved, daily: { date, status } }: Visits<State, Action>,
  { t, report, restart }: View<State, Action, never>,
  goOn: () => void,
): Screen {
  const screen = saved.isWaiting ? waitingScreen(own, t, { goOn, restart }) : own;
  if (!date || report.isFormal) return screen;
  const dated = { ...screen, subheading: dateLine(t, date, status?.isPractice) };
  return status ? withDaily(dated, t, status, restart) : dated;
}
