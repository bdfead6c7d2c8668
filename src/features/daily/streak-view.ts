import { html, nothing } from 'lit';
import type { DailyStatus } from './daily.js';
import { filledDrawing, lineDrawing } from '../../ui/icons.js';
import { text } from '../../ui/widgets.js';
import { formatDay, streakInWords, type Words } from './words.js';

const FLAME = filledDrawing(
  '#ff9a2e',
  'M12.5 1.5c.5 5 7 7.5 7 13.5a7.5 7.5 0 0 1-15 0c0-2.5 1-4.5 2.5-6 .3 1.5 1 2.3 2 2.7-.5-4 .5-7.5 3.5-10.2z',
);
const DONE_ICON = lineDrawing('M6 12.5l4 4 8-9');

/** Beside the heading. */
export const streakBadge = (t: Words, status: DailyStatus) =>
  status.streak
    ? html`<span
        part="streak"
        class="streak-badge"
        role="img"
        aria-label=${streakInWords(t, status)}
      >
        ${FLAME}${text(t.number(status.streak))}
      </span>`
    : nothing;

function dayOfWeek(t: Words, status: DailyStatus, isPlayed: boolean, day: number) {
  const name = formatDay(t, day, { weekday: 'long' });
  const isNew =
    day === status.day && !status.isRecalled && !status.isFromArchive && !status.isPractice;
  return html`<span
    class="day ${isPlayed ? 'played' : ''} ${day === status.today ? 'today' : ''} ${isNew ? 'new' : ''}"
    role="img"
    aria-label=${t(isPlayed ? 'daily.played' : 'daily.missed', { day: name })}
  >
    ${text(formatDay(t, day, { weekday: 'narrow' }), 'label')}
    <span class="dot">${isPlayed ? DONE_ICON : nothing}</span>
  </span>`;
}

/** The streak, the last seven days, and the totals. */
export function streakCard(t: Words, status: DailyStatus, openArchive: (() => void) | undefined) {
  const { streak, longest, played, week, today } = status;
  const days = week.map((isPlayed, index) => dayOfWeek(t, status, isPlayed, today - 6 + index));
  return html`<div part="streak" class="streak-card">
    <div class="streak-figures">
      ${FLAME} ${text(t('daily.streak', { n: streak }), 'title')}
      ${text(t('daily.totals', { longest, played }), 'label')}
    </div>
    <div class="week-box">
      <div class="week" role="group" aria-label=${t('daily.week')}>${days}</div>
      ${openArchive ? html`<button aria-label=${t('archive')} title=${t('archive')} @click=${openArchive}></button>` : nothing}
    </div>
  </div>`;
}
