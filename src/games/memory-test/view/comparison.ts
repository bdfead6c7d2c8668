import { html } from 'lit';
import { text } from '../../../kit.js';
import { CHALLENGES, type ChallengeName } from '../challenges/index.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { expectedOf, faultsOf } from '../rules/answering.js';
import type { TestView } from './types.js';

interface Side {
  label: string;
  items: number[];
  /** The places at which it parts from the other. */
  faults?: number[];
}

function sideBySide(view: TestView, challenge: ChallengeName, sides: Side[]) {
  const { describe, sketch } = CHALLENGE_VIEWS[challenge];
  const draw = ({ label, items, faults = [] }: Side) =>
    html`<div>
      ${text(label, 'label')}
      <span class="sketch" dir="ltr" role="img" aria-label=${describe(view, items)}
        >${sketch(items, faults)}</span
      >
    </div>`;
  return {
    figure: html`<div class="compared">${sides.map(draw)}</div>`,
    words: sides.map(({ label, items }) => `${label}: ${describe(view, items)}.`),
  };
}

/** For a game's last round: what was shown beside what was answered. */
export function lastRound(view: TestView, challenge: ChallengeName) {
  const { state, t } = view;
  const { inItems, inAnswer } = faultsOf(state);
  const answered = state.setup.recall === 'backward' ? 'test.answeredBackward' : 'test.answered';
  const { figure, words } = sideBySide(view, challenge, [
    { label: t('test.shown'), items: state.items, faults: inItems },
    { label: t(answered), items: state.answer, faults: inAnswer },
  ]);
  const list = (key: 'test.missed' | 'test.extra', items: number[], faults: number[]) => {
    const faulty = faults.map((at) => items[at]!);
    return faulty.length
      ? t(key, { items: CHALLENGE_VIEWS[challenge].describe(view, faulty) })
      : '';
  };
  const faults = CHALLENGES[challenge].isOrdered
    ? [t('test.wrongAt', { n: inAnswer[0]! + 1 })]
    : [list('test.missed', state.items, inItems), list('test.extra', state.answer, inAnswer)];
  return { figure, words: [...words, ...faults] };
}

/** For a failed practice trial. Forward, what was shown is the right answer. */
export function rightAnswer(view: TestView, challenge: ChallengeName) {
  const { state, t } = view;
  return sideBySide(view, challenge, [
    ...(state.setup.recall === 'backward' ? [{ label: t('test.shown'), items: state.items }] : []),
    { label: t('test.lab.expected'), items: expectedOf(state) },
    { label: t('test.answered'), items: state.answer, faults: faultsOf(state).inAnswer },
  ]);
}
