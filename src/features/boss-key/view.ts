import { html } from 'lit';
import { range } from '../../core/list.js';
import { createRandom } from '../../core/random.js';
import type { Translator } from '../../languages/messages.js';
import type { CommonKey } from '../../ui/strings.js';
import { button, text } from '../../ui/widgets.js';

const BOX = { months: 7, rows: 32 };
export const FULL_PAGE = { months: 24, rows: 60 };

/** A dull budget, the same every time. */
export function renderSpreadsheet(t: Translator<CommonKey>, { months, rows } = BOX) {
  const random = createRandom('budget');
  const items = t('cover.items').split(',');
  const month = (index: number) => t.date(new Date(2000, index), { month: 'short' });
  const budgetLine = (index: number) => {
    const typical = 200 + random(9000);
    const amounts = range(months).map(() => t.number(typical + random(typical >> 2)));
    return [`${4010 + index * 10} ${items[index % items.length]}`, ...amounts];
  };
  const lines = [['', ...range(months).map(month)], ...range(rows).map(budgetLine)];
  const letters = range(months + 1).map((index) => String.fromCharCode(65 + index));
  const line = (cells: string[], number: number) =>
    html`<div>${[number ? `${number}` : '', ...cells].map((cell) => text(cell))}</div>`;
  return html`<div class="sheet" dir="ltr" aria-hidden="true">
    <p>${text(t('cover.title'))}</p>
    <p><i>fx</i> =SUM(B2:B${rows + 1})</p>
    ${[letters, ...lines].map(line)}
  </div>`;
}

export const resumeButton = (t: Translator<CommonKey>, lower: () => void) =>
  button('resume', t('resume'), lower, { next: true });

export const renderCover = (t: Translator<CommonKey>, lower: () => void) =>
  html`<div part="cover">${renderSpreadsheet(t)} ${resumeButton(t, lower)}</div>`;
