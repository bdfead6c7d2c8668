import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { dateOf, DAY_MS } from '../../core/days.js';
import { clamp, range } from '../../core/list.js';
import { icon, lineDrawing, shape } from '../../ui/icons.js';
import type { KeyHandler } from '../../ui/input/input.js';
import { starsInWords } from '../../ui/result/words.js';
import type { Screen } from '../../ui/screen.js';
import { iconButton, inlineStyle, text } from '../../ui/widgets.js';
import type { DayScore } from './results.js';
import { formatDay, type Words } from './words.js';

export const CALENDAR_ICON = lineDrawing('M4 6h16v14H4zm0 4.5h16M8.5 3.5V7m7-3.5V7');
const [EARLIER_ICON, LATER_ICON] = ['M15 5l-7 7 7 7', 'M9 5l7 7-7 7'].map((path) =>
  lineDrawing(path, 'onward-or-back'),
);

export interface Calendar {
  t: Words;
  first: number;
  today: number;
  /** The day on the board, and the day that holds the Tab stop. */
  current: number;
  cursor: number;
  scores: Record<number, DayScore>;
  moveTo(day: number, takesFocus: boolean): void;
  choose(day: number): void;
  close(): void;
}

/** The first day of the month that lies so many after this day's. */
function monthOf(day: number, months = 0) {
  const date = new Date(day * DAY_MS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MS;
}

/** Days since the week began in this language. Firefox does not know that, and gets Monday. */
function weekdayOf(day: number, lang: string) {
  const locale = new Intl.Locale(lang) as { getWeekInfo?(): { firstDay: number } };
  return (new Date(day * DAY_MS).getUTCDay() + 7 - (locale.getWeekInfo?.().firstDay ?? 1)) % 7;
}

function renderDay({ t, first, today, current, cursor, scores, choose }: Calendar, day: number) {
  const [stars] = scores[day] ?? [];
  const isOpen = day >= first && day <= today;
  const date = formatDay(t, day, { weekday: 'long', day: 'numeric', month: 'long' });
  const said = t(stars === undefined ? 'daily.missed' : 'daily.played', { day: date });
  return html`<button
    part="day"
    class=${stars === undefined ? '' : 'played'}
    data-date=${dateOf(day)}
    tabindex=${day === cursor ? 0 : -1}
    ?data-next=${day === cursor}
    ?disabled=${!isOpen}
    aria-label=${stars ? `${said}, ${starsInWords(t, stars)}` : isOpen ? said : date}
    aria-current=${ifDefined(day === today ? 'date' : undefined)}
    aria-pressed=${day === current}
    @click=${() => choose(day)}
  >
    ${text(t.number(day - monthOf(day) + 1))}
    <span class="marks"
      >${stars === 0 ? icon('check') : range(stars ?? 0).map(() => shape('star'))}</span
    >
  </button>`;
}

export function calendarScreen({ name, menu }: Screen, calendar: Calendar): Screen {
  const { t, first, today, cursor } = calendar;
  const start = monthOf(cursor);
  const gap = weekdayOf(start, t.lang);
  const month = formatDay(t, start, { month: 'long', year: 'numeric' });
  const turn = (months: number, label: string, arrow: unknown) => {
    const to = clamp(monthOf(cursor, months), first, today);
    const isOpen = monthOf(to) !== start;
    return html`<button
      class="icon"
      data-stay
      aria-label=${label}
      title=${label}
      aria-disabled=${!isOpen}
      @click=${() => isOpen && calendar.moveTo(to, false)}
    >
      ${arrow}
    </button>`;
  };
  const weekday = (at: number) =>
    text(formatDay(t, start - gap + at, { weekday: 'narrow' }), 'label');
  return {
    id: 'calendar',
    name,
    menu,
    subheading: t('archive'),
    back: iconButton('back', t('archive.back'), EARLIER_ICON, calendar.close),
    stage: html`<div class="calendar">
      <div class="month">
        ${turn(-1, t('archive.earlier'), EARLIER_ICON)} ${text(month, 'strong')}
        ${turn(1, t('archive.later'), LATER_ICON)}
      </div>
      <div class="weekdays" aria-hidden="true">${range(7).map(weekday)}</div>
      <div
        class="days"
        role="group"
        aria-label=${month}
        .style=${inlineStyle(`--_first:${gap + 1}`)}
      >
        ${range(monthOf(cursor, 1) - start).map((at) => renderDay(calendar, start + at))}
      </div>
    </div>`,
    note: t('archive.choose'),
    narration: [`${month}.`],
  };
}

export function calendarKey(
  calendar: Calendar,
  key: string,
  target: Element,
): KeyHandler | undefined {
  if (key === 'Escape') return { run: calendar.close, isShared: true };
  if (!target.matches('[part=day]')) return undefined;
  const { t, first, today, cursor } = calendar;
  // A narrow game has fewer columns than a week, so that each day stays wide enough to press.
  const columns = getComputedStyle(target.parentElement!).gridTemplateColumns.split(' ').length;
  const right = t.dir === 'rtl' ? -1 : 1;
  const to = {
    ArrowLeft: cursor - right,
    ArrowRight: cursor + right,
    ArrowUp: cursor - columns,
    ArrowDown: cursor + columns,
    Home: monthOf(cursor),
    End: monthOf(cursor, 1) - 1,
    PageUp: monthOf(cursor, -1),
    PageDown: monthOf(cursor, 1),
  }[key];
  return to === undefined
    ? undefined
    : { repeats: true, run: () => calendar.moveTo(clamp(to, first, today), true) };
}
