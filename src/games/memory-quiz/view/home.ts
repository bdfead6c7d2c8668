import { html } from 'lit';
import { button, inlineStyle, stat, text, type Screen } from '../../../kit.js';
import { tally } from '../rules/schedule.js';
import type { QuizView } from './types.js';

/** Where the player stands in the whole list, in words. */
export function standingInWords({ state, t, today }: QuizView) {
  const counts = tally(state.standings, today);
  const { known, due, fresh, nextDueIn } = counts;
  const when = (days: number) =>
    new Intl.RelativeTimeFormat(t.lang, { numeric: 'auto' }).format(days, 'day');
  return {
    ...counts,
    facts: [
      [t('quiz.known'), t.number(known)],
      [t('quiz.due'), t.number(due)],
      [t('quiz.new'), t.number(fresh)],
    ] satisfies [string, string][],
    comeBack: nextDueIn && !fresh ? t('quiz.comeBack', { when: when(nextDueIn) }) : undefined,
  };
}

export function homeScreen(view: QuizView) {
  const { state, t } = view;
  const total = state.standings.length;
  const { known, fresh, facts, comeBack } = standingInWords(view);
  const count = t('outOf', { n: known, total });
  const shares = `--_digits:${count.length};--_known:${(100 * known) / total};--_met:${100 - (100 * fresh) / total}`;
  return {
    id: 'home',
    stage: html`<div class="fill home">
      <div class="ring" aria-hidden="true" .style=${inlineStyle(shares)}>
        <svg viewBox="0 0 40 40">
          <circle cx="20" cy="20" r="18" />
          <path class="met" pathLength="100" d="M20 2a18 18 0 0 1 0 36 18 18 0 0 1 0-36" />
          <path class="known" pathLength="100" d="M20 2a18 18 0 0 1 0 36 18 18 0 0 1 0-36" />
        </svg>
        <span>${text(count, 'count')} ${text(t('quiz.known'), 'label')}</span>
      </div>
      <div class="figures">${facts.map(([label, value]) => stat(label, value))}</div>
      ${button('start', t(comeBack ? 'quiz.practise' : 'quiz.start'), view.start, { primary: true })}
    </div>`,
    note: comeBack ?? t('quiz.howTo'),
    narration: [...facts.map((fact) => `${fact.join(': ')}.`), comeBack ?? ''],
  } satisfies Partial<Screen>;
}
