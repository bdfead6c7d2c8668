import { createRandom, range } from '../../../kit-rules.js';
import { foldCase } from './result-code.js';
import type { TaskName } from './tasks.js';

/**
 * A row of a Williams square, in which each task comes equally often in each place and after each
 * other. Codes that are numbered in turn take the rows in turn; any other code draws its row.
 */
export function balancedOrder(tasks: TaskName[], participant: string) {
  const count = tasks.length;
  const number = /\d{1,9}$/.exec(participant)?.[0];
  const row = number ? Number(number) : createRandom(foldCase(participant))(2 * count);
  const order = range(count).map((at) => {
    const inFirstRow = at % 2 ? (at + 1) / 2 : count - at / 2;
    return tasks[(inFirstRow + row) % count]!;
  });
  // An odd number of tasks is balanced only together with the rows reversed.
  return Math.floor(row / count) % 2 ? order.reverse() : order;
}
