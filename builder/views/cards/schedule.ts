// A daily puzzle's days: the list of them, and the row that begins each in the table.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { dateOf, dayOf } from '../../../src/core/days.ts';
import { today } from '../../../src/run/seed.ts';
import { daily } from '../../answers/daily.ts';
import { isFromSource, readingOf } from '../../import/source.ts';
import { aboutDateOrder } from '../../import/list/questions.ts';
import { chooseDateOrder, moveDay, nameDay, removeDates } from '../../project/day-edits.ts';
import { unreadDates } from '../../project/dated-rows.ts';
import { withAnswer } from '../../project/making.ts';
import {
  dayOn,
  hasDates,
  isReadDate,
  nameOfDay,
  scheduleOf,
  type ScheduledDay,
} from '../../project/schedule.ts';
import type { Store } from '../../project/store.ts';
import type { Row } from '../../project/types.ts';
import { counted, dateInWords } from '../../wording.ts';
import { valueOf } from '../fields.ts';
import { question, remark } from '../messages.ts';

/** The date that the user chose, or else today, or the first day while that is still to come. */
export function previewedDate({ previewDate, deck }: Store): string | undefined {
  const dates = deck.pairs.flatMap(({ date }) => (isReadDate(date) ? date! : []));
  if (!dates.length) return undefined;
  const first = dates.reduce((a, b) => (a < b ? a : b));
  return previewDate ?? [first, dateOf(today())].sort()[1];
}

export function dayRow(store: Store, { date, heading = '' }: Row, add: () => void) {
  const name = nameOfDay(date);
  const isFaulty = !!date && !isReadDate(date);
  return html`<tbody class="day ${isFaulty ? 'error' : ''}">
    <tr>
      <td colspan="4">
        <div>
          <input
            type="text"
            aria-label="${name}: date"
            aria-invalid=${isFaulty ? 'true' : 'false'}
            placeholder="Before the first date"
            .value=${isReadDate(date) ? name : (date ?? '')}
            @change=${(event: Event) => {
              const typed = valueOf(event);
              // Put back, in case the date is the same in other words.
              (event.target as HTMLInputElement).value = isReadDate(date) ? name : (date ?? '');
              moveDay(store, date, typed);
            }}
          />
          <input
            type="text"
            dir="auto"
            aria-label="${name}: title"
            placeholder="The day’s title"
            .value=${heading}
            @change=${(event: Event) => nameDay(store, date, valueOf(event))}
          />
          <button class="link" aria-label="${name}: add a pair" @click=${add}>Add a pair</button>
        </div>
      </td>
    </tr>
  </tbody>`;
}

function questions(store: Store) {
  const { rows, source, settings } = store.project;
  // The last list asks about its own dates.
  const isAsked =
    source && readingOf(source).questions.some(({ answers }) => answers[0]!.choices.dateOrder);
  const { doubt } = unreadDates(isAsked ? rows.filter((row) => !isFromSource(row)) : rows);
  const order = doubt && aboutDateOrder(doubt);
  const makeDaily = () =>
    store.edit('Made a daily puzzle', { settings: withAnswer(settings, daily) });
  return [
    settings.seed === 'daily'
      ? nothing
      : question({
          text: 'These cards have dates, which only a daily puzzle follows.',
          answers: [
            { label: 'Make it a daily puzzle', run: makeDaily },
            { label: 'Remove the dates', run: () => removeDates(store) },
          ],
        }),
    order
      ? question({
          text: order.text,
          answers: order.answers.map(({ label, choices }) => ({
            label,
            run: () => chooseDateOrder(store, choices.dateOrder!),
          })),
        })
      : nothing,
  ];
}

function archiveOffer(store: Store, first?: string) {
  if (!first || store.settings.archive || store.settings.seed !== 'daily') return nothing;
  return remark({
    level: 'info',
    text: 'Readers can play only the day’s own puzzle.',
    action: { label: 'Let them play past days', run: () => store.set({ archive: first }) },
  });
}

function listedDay(
  store: Store,
  { date, heading, pairs, gap }: ScheduledDay,
  isShown: boolean,
  first: string,
) {
  const before = () => dateOf(Math.min(today(), dayOf(first)! - 1));
  return html`<label>
      <input
        type="radio"
        name="day"
        .checked=${live(isShown)}
        @change=${() => store.preview(date || before())}
      />
      <b>${date ? dateInWords(date, true) : nameOfDay()}</b>
      <span dir="auto">${heading}</span>
      <span class="hint">${counted(pairs.length, 'pair')}</span>
    </label>
    ${gap ? html`<p class="gap">No cards for ${gap}</p>` : nothing}`;
}

export function schedulePanel(store: Store) {
  if (!hasDates(store.project.rows)) return nothing;
  const { days, remarks } = scheduleOf(store.deck.pairs, today());
  const dated = days.filter(({ date }) => date);
  const first = dated[0]?.date;
  const shown = first && dayOn(days, previewedDate(store)!);
  const list = (from: string) =>
    html`<fieldset class="days">
      <legend class="unseen">The day to preview</legend>
      ${days.map((day) => listedDay(store, day, day === shown, from))}
    </fieldset>`;
  return html`<section class="reading schedule" tabindex="-1" aria-labelledby="schedule-title">
    <h3 id="schedule-title">The schedule${first ? `: ${counted(dated.length, 'day')}` : ''}</h3>
    ${first ? list(first) : nothing}
    <div class="notes" role="status">
      ${questions(store)} ${remarks.map(remark)} ${archiveOffer(store, first)}
    </div>
  </section>`;
}
