import { shareDone } from './list.js';
import { slipsOf, type State } from './state.js';

/** What is learned of a list counts at once. A daily puzzle is one deal, however long its deck. */
export function gradeOf(state: State) {
  if (state.place && !state.setup.isDaily)
    return shareDone(state) || (state.endedAt === null ? undefined : 0);
  return state.endedAt === null
    ? undefined
    : state.progress / (state.pairs.length + slipsOf(state));
}
