// The screens before a trial and between two.
import { html, nothing } from 'lit';
import { button, icon, lineDrawing, text, type Screen } from '../../../kit.js';
import type { ChallengeName } from '../challenges/definitions.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { scored, trialLength } from '../rules/procedure.js';
import type { TestView } from './types.js';
import { amount } from './words.js';

const badgeOf = (challenge: ChallengeName) => lineDrawing(CHALLENGE_VIEWS[challenge].icon);

function interlude(badge: unknown, title: string, lines: (string | false)[]): Partial<Screen> {
  const shown = lines.filter((line) => line !== false);
  return {
    stage: html`<div class="fill interlude">
      <span class="badge">${badge}</span> ${title ? text(title, 'title') : nothing}
      ${shown.map((line) => html`${text(line, 'line-of-text')} `)}
    </div>`,
    narration: title ? [`${title}.`, ...shown] : shown,
  };
}

export function ready(view: TestView, challenge: ChallengeName): Partial<Screen> {
  const { state, t, act, best } = view;
  const isFresh = state.startedAt === null;
  const isLab = state.setup.protocol === 'lab';
  const screen = interlude(badgeOf(challenge), '', [
    t(state.interruptions ? 'test.interrupted' : `test.${challenge}.about`),
    state.setup.recall === 'backward' && t('test.backwardHelp'),
    isFresh && isLab && t('test.lab.about'),
    isFresh && best !== null && t('test.personalBest', { best: amount(view, challenge, best) }),
  ]);
  return {
    ...screen,
    narration: [`${t(`test.${challenge}`)}.`, ...screen.narration!],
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
      ...interlude(icon('check'), t('test.right'), [upNext]),
      actions: next(t('test.next')),
    };
  }
  // Nothing here may differ between a right answer and a wrong one.
  const wasPractice = !scored(state.trials).length;
  return {
    ...interlude(badgeOf(challenge), t(wasPractice ? 'test.lab.practised' : 'test.lab.noted'), [
      wasPractice && t('test.lab.counts'),
    ]),
    mustBeRead: wasPractice,
    actions: next(t('test.lab.next')),
  };
}
