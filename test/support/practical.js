// Scripted students, who take the lab's tasks by its real rules.
import { handInFile, resultOf } from '../../src/games/memory-test/practical/hand-in.ts';
import { resultCode } from '../../src/games/memory-test/practical/result-code.ts';
import { TASK_NAMES, TASKS } from '../../src/games/memory-test/practical/tasks.ts';
import { createRandom } from '../../src/core/random.ts';
import { TestTable } from './test-table.js';

/** Right up to `span` items, but for a slip now and then in the second trial of a length. */
function takeTask(task, span, random) {
  const { challenge, recall } = TASKS[task];
  const table = new TestTable(challenge, { protocol: 'lab', recall, seed: 'week 3' });
  while (table.state.phase !== 'over') {
    const last = table.state.trials.at(-1);
    table.watch().wait(random(3000));
    const right = recall === 'backward' ? table.items.toReversed() : table.items;
    const slips = last?.trial && last.length === right.length && !random(4);
    const isRight = !last || (right.length <= span && !slips);
    table.answer(isRight ? right : right.map((item) => (item + 1) % 9));
  }
  return { task, trials: table.state.trials };
}

/** What a student with these spans, by task, hands in. */
export function student(participant, spans, { attempt = 1, series = 'PSY101' } = {}) {
  const random = createRandom(`${participant} ${attempt}`);
  const tasks = Object.entries(spans).map(([task, span]) => takeTask(task, span, random));
  const sitting = {
    participant,
    attempt,
    series,
    seed: 'week 3',
    date: '2027-03-04 10:15:00',
    tasks,
  };
  return { participant, spans, code: resultCode(resultOf(sitting)), ...handInFile(sitting) };
}

export function scriptedClass(size) {
  const random = createRandom('a class');
  const lowest = { 'number-span': 4, corsi: 3, 'number-span-backward': 3, 'corsi-backward': 2 };
  const spanIn = (task) => [task, lowest[task] + random(3) + random(3) + random(2)];
  return Array.from({ length: size }, (_, at) =>
    student(`P${`${at + 1}`.padStart(3, '0')}`, Object.fromEntries(TASK_NAMES.map(spanIn))),
  );
}
