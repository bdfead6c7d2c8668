// The screens before a trial and between two.
import { html, nothing } from 'lit';
import { button, icon, lineDrawing, text, type Screen } from '../../../kit.js';
import type { ChallengeName } from '../challenges/index.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { PRACTICE } from '../practical/tasks.js';
import { isPractising, trialLength } from '../rules/procedure.js';
import { rightAnswer } from './comparison.js';
import type { TestView } from './types.js';
import { amount, instruction, taskName } from './words.js';

const badgeOf = (challenge: ChallengeName) => lineDrawing(CHALLENGE_VIEWS[challenge].icon);

interface Interlude {
  badge?: unknown;
  title?: string;
  lines: (string | false)[];
  /** Under the lines. */
  more?: unknown;
}

export function interlude({ badge, title, lines, more }: Interlude) {
  const shown = lines.filter((line) => line !== false);
  return {
    stage: html`<div class="fill interlude">
      ${badge ? html`<span class="badge">${badge}</span>` : nothing}
      ${title ? text(title, 'title') : nothing}
      ${shown.map((line) => html`${text(line, 'line-of-text')} `)} ${more}
    </div>`,
    narration: title ? [`${title}.`, ...shown] : shown,
  };
}

export function ready(view: TestView, challenge: ChallengeName, more: unknown): Partial<Screen> {
  const { state, t, act, best } = view;
  const isFresh = state.startedAt === null && !state.trials.length;
  const isLab = state.setup.protocol === 'lab';
  const lines = [
    instruction(view, t(state.interruptions ? 'test.interrupted' : `test.${challenge}.about`)),
    isFresh && isLab && t('test.lab.about'),
    !isFresh && state.startedAt === null && t('saved'),
    isFresh && best !== null && t('test.personalBest', { best: amount(view, challenge, best) }),
  ];
  const name = isLab ? taskName(view, challenge, state.setup.recall) : t(`test.${challenge}`);
  const screen = interlude({ badge: badgeOf(challenge), lines, more: isFresh ? more : nothing });
  return {
    ...screen,
    narration: [`${name}.`, ...screen.narration],
    mustBeRead: isLab,
    actions: button('start', t('test.start'), () => act({ type: 'start' }), { primary: true }),
  };
}

export function between(view: TestView, challenge: ChallengeName): Partial<Screen> {
  const { state, t, act } = view;
  const next = (label: string) =>
    button('next', label, () => act({ type: 'next' }), { primary: true });
  if (state.setup.protocol === 'game') {
    const upNext = t('test.upNext', { amount: amount(view, challenge, trialLength(state)) });
    return {
      ...interlude({ badge: icon('check'), title: t('test.right'), lines: [upNext] }),
      actions: next(t('test.next')),
    };
  }
  const actions = next(t(isPractising(state) ? 'test.lab.again' : 'test.lab.next'));
  const { trial, correct } = state.trials.at(-1)!;
  if (trial === PRACTICE) return { ...afterPractice(view, challenge, correct), actions };
  // Nothing here may differ between a right answer and a wrong one.
  const noted = { badge: badgeOf(challenge), title: t('test.lab.noted'), lines: [] };
  return { ...interlude(noted), actions };
}

function afterPractice(view: TestView, challenge: ChallengeName, wasRight: boolean) {
  const { state, t } = view;
  const goesOn = isPractising(state);
  const lesson = wasRight ? undefined : rightAnswer(view, challenge);
  const { stage, narration } = interlude({
    badge: wasRight && icon('check'),
    title: t(goesOn ? 'test.lab.missed' : 'test.lab.practised'),
    lines: [
      !wasRight && state.setup.recall === 'backward' && t('test.backwardHelp'),
      !goesOn && t('test.lab.counts'),
    ],
    more: lesson?.figure,
  });
  return { stage, narration: [...narration, ...(lesson?.words ?? [])], mustBeRead: true };
}
