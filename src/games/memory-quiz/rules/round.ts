// The steps of a round.
import { createRandom, range, shuffle } from '../../../kit-rules.js';
import { answerOf, choicesFor, type Side } from './answers.js';
import { planRound } from './schedule.js';
import type { State, Step } from './state.js';

/** New pairs are shown a few at a time, and then asked in another order. */
const MOST_SHOWN_TOGETHER = 3;
/** A missed pair comes again after this many other questions, */
const QUESTIONS_BETWEEN = 3;
/** but not for ever. */
const MOST_TRIES = 3;

export function stepsFor({ setup, source, standings }: State, day: number): Step[] {
  const { deck, pairs, ask, answer } = setup;
  const { due, fresh } = planRound(standings, day, pairs);
  // A seed alone would put the right choice in the same place every day.
  const random = createRandom(`${source} ${day} ${due}`);

  function question(pair: number, isNew: boolean): Step {
    const side = ask === 'both' ? (random(2) as Side) : ask === 'first' ? 1 : 0;
    const wantsTyping = answer === 'type' || (answer === 'auto' && !isNew);
    return wantsTyping && answerOf(deck, { pair, side }).text
      ? { pair, side, kind: 'type', choices: [] }
      : {
          pair,
          side,
          kind: 'choose',
          choices: choicesFor(deck, { pair, side }, [...due, ...fresh], random),
        };
  }

  const groups = Math.ceil(fresh.length / MOST_SHOWN_TOGETHER);
  const startOf = (group: number) => Math.ceil((group * fresh.length) / groups);
  const lessons = range(groups).flatMap((group) => {
    const questions = fresh
      .slice(startOf(group), startOf(group + 1))
      .map((pair) => question(pair, true));
    const showings = questions.map((step): Step => ({ ...step, kind: 'show', choices: [] }));
    return [...showings, ...shuffle(questions, random)];
  });
  return [...shuffle(due, random).map((pair) => question(pair, false)), ...lessons];
}

/** The steps with the first, which has just been missed, once more. */
export function withRepeat({ steps, answers, source }: State): Step[] {
  const [missed, ...rest] = steps as [Step, ...Step[]];
  if (answers.filter(({ pair }) => pair === missed.pair).length >= MOST_TRIES) return steps;
  const between = rest.filter(({ kind }) => kind !== 'show').slice(0, QUESTIONS_BETWEEN);
  const at = rest.indexOf(between.at(-1)!) + 1;
  const choices = shuffle(missed.choices, createRandom(`${source} repeat ${answers.length}`));
  return [missed, ...rest.slice(0, at), { ...missed, choices }, ...rest.slice(at)];
}
