// The class's figures, from the entries that count.
import { mean, median, sampleStandardDeviation } from 'simple-statistics';
import { CHALLENGES } from '../../src/games/memory-test/challenges/index.ts';
import {
  TASK_NAMES,
  TASK_TITLES,
  taskOf,
  TASKS,
  type TaskName,
} from '../../src/games/memory-test/practical/tasks.ts';
import { count } from '../wording.ts';
import type { Entry } from './roster.ts';

export type Figure = [label: string, value: string];

interface Summary {
  id: string;
  title: string;
  unit: string;
  /** Every span on the axis. A challenge's charts share theirs, to be compared by eye. */
  spans: number[];
  figures: Figure[];
}

export interface Histogram extends Summary {
  isBackward: boolean;
  bars: { span: number; students: number }[];
  /** The tallest bar of the challenge's histograms. */
  tallest: number;
}

export interface Comparison extends Summary {
  points: { participant: string; forward: number; backward: number }[];
}

const spansIn = (entries: Entry[], task: TaskName) =>
  entries.flatMap(({ scores }) => scores[task]?.span ?? []);

function challengeOf(entries: Entry[], task: TaskName) {
  const { challenge } = TASKS[task];
  const tasks = TASK_NAMES.filter((other) => TASKS[other].challenge === challenge);
  const seen = tasks.flatMap((other) => spansIn(entries, other));
  const lowest = Math.max(Math.min(...seen) - 1, 0);
  const spans = Array.from({ length: Math.max(...seen) + 2 - lowest }, (_, at) => lowest + at);
  return { ...CHALLENGES[challenge], tasks, spans };
}

const tally = (values: number[], spans: number[]) =>
  spans.map((span) => ({ span, students: values.filter((value) => value === span).length }));

function histogramOf(entries: Entry[], task: TaskName): Histogram[] {
  const values = spansIn(entries, task);
  if (!values.length) return [];
  const { unit, tasks, spans } = challengeOf(entries, task);
  const allBars = tasks.flatMap((other) => tally(spansIn(entries, other), spans));
  return [
    {
      id: task,
      title: TASK_TITLES[task],
      unit,
      spans,
      isBackward: TASKS[task].recall === 'backward',
      bars: tally(values, spans),
      tallest: Math.max(...allBars.map(({ students }) => students)),
      figures: [
        ['Students', count(values.length)],
        ['Mean', mean(values).toFixed(2)],
        ['SD', values.length > 1 ? sampleStandardDeviation(values).toFixed(2) : '–'],
        ['Median', `${median(values)}`],
      ],
    },
  ];
}

function comparisonOf(entries: Entry[], task: TaskName): Comparison[] {
  const { challenge } = TASKS[task];
  const points = entries.flatMap(({ participant, scores }) => {
    const [forward, backward] = [scores[task], scores[taskOf(challenge, 'backward')!]];
    return forward && backward
      ? { participant, forward: forward.span, backward: backward.span }
      : [];
  });
  if (!points.length) return [];
  const { name, unit, spans } = challengeOf(entries, task);
  const gaps = points.map(({ forward, backward }) => forward - backward);
  const withSign = (sign: number) => count(gaps.filter((gap) => Math.sign(gap) === sign).length);
  return [
    {
      id: `${challenge}-forward-against-backward`,
      title: `${name}, forward against backward`,
      unit,
      spans,
      points,
      figures: [
        ['Longer forward', withSign(1)],
        ['Equal', withSign(0)],
        ['Longer backward', withSign(-1)],
        ['Mean difference', mean(gaps).toFixed(2)],
      ],
    },
  ];
}

export function summarise(roster: Entry[]) {
  const entries = roster.filter(({ counts }) => counts);
  const forwardTasks = TASK_NAMES.filter((task) => TASKS[task].recall === 'forward');
  const inPairs = forwardTasks.flatMap((task) => [task, taskOf(task, 'backward')!]);
  return {
    histograms: inPairs.flatMap((task) => histogramOf(entries, task)),
    comparisons: forwardTasks.flatMap((task) => comparisonOf(entries, task)),
  };
}
