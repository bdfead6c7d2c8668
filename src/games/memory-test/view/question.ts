import { html, nothing } from 'lit';
import { button, text, type Screen } from '../../../kit.js';
import type { TestView } from './types.js';

/** What is asked before the player leaves something that matters. */
export interface Question {
  ask: 'test.lab.leaving' | 'test.lab.handingOver';
  yes: 'test.lab.leave' | 'test.lab.nextParticipant';
  answer(isYes: boolean): void;
}

/** The stage stays under a question, unseen, so that a half-typed answer is there afterwards. */
export function withQuestion(screen: Screen, { t }: TestView, question?: Question): Screen {
  if (!question) return { ...screen, stage: [nothing, screen.stage] };
  const { ask, yes, answer } = question;
  const asking = html`<div class="fill question">
    ${text(t(ask), 'title')}
    <div class="answers">
      ${button('stay', t('test.lab.stay'), () => answer(false), { primary: true })}
      ${button('leave', t(yes), () => answer(true))}
    </div>
  </div>`;
  return {
    ...screen,
    id: 'question',
    stage: [asking, screen.stage],
    result: undefined,
    actions: nothing,
    help: undefined,
    note: undefined,
    narration: [t(ask)],
    mustBeRead: true,
  };
}
