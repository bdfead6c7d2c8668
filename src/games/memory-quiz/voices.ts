import { isSoundAlone, type Face } from '../../decks/faces.js';
import { answerOf, promptOf } from './rules/answers.js';
import type { State } from './rules/state.js';

const baseOf = (lang: string) => lang.toLowerCase().split('-')[0];

/** The face of the step on show that is worth hearing now, and that gives no answer away. */
export function faceToHear(
  { setup, steps: [step], isAnswered }: State,
  pageLang: string,
): Face | undefined {
  if (!step) return undefined;
  const [prompt, answer] = [promptOf(setup.deck, step), answerOf(setup.deck, step)];
  const isForeign = ({ lang }: Face) => !!lang && baseOf(lang) !== baseOf(pageLang);
  const faces = [answer, prompt];
  const taught =
    faces.find(({ audio }) => audio) ?? faces.find(isForeign) ?? faces.find(({ text }) => text);
  if (isAnswered || step.kind === 'show') return taught;
  // A picture's recording is likely to be its name.
  return isSoundAlone(prompt) || (prompt === taught && !prompt.src) ? prompt : undefined;
}
