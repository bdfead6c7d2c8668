import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { TASK_NAMES, TASK_TITLES } from '../../src/games/memory-test/practical/tasks.ts';
import { download } from '../transfer.ts';
import { fileButton } from '../views/file-button.ts';
import { counted } from '../wording.ts';
import { histogram, pictureOf, scatter } from './charts.ts';
import type { Collection } from './collection.ts';
import { studentsFile, trialsFile } from './merged-files.ts';
import type { Entry } from './roster.ts';
import { summarise, type Comparison, type Histogram } from './summary.ts';

export interface Intake {
  text(text: string): void;
  files(files: File[]): void;
}

const MOST_SKIPPED_SHOWN = 200;

const nameOf = ({ participant }: Pick<Entry, 'participant'>) => participant || 'No code';

const button = (label: string, press: () => unknown) =>
  html`<button class="button" type="button" @click=${press}>${label}</button>`;

function table(caption: string, headings: string[], rows: unknown[][]) {
  const line = ([first, ...cells]: unknown[]) =>
    html`<tr>
      <th scope="row"><bdi>${first}</bdi></th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="table" role="group" tabindex="0" aria-label=${caption}>
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>
    </table>
  </div>`;
}

function chart(summary: Histogram | Comparison, drawing: Element, data: unknown, legend: string) {
  const { id, title, figures } = summary;
  const save = async () => download(`${id}.png`, await pictureOf(drawing, summary), 'image/png');
  return html`<section class="chart" aria-labelledby=${id}>
    <h2 id=${id}>${title}</h2>
    <dl>
      ${figures.map(
        ([label, value]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <div role="img" aria-label="${legend} The table follows.">
      <div aria-hidden="true">${drawing}</div>
    </div>
    <div class="chart-tools">
      <details>
        <summary aria-describedby=${id}>Table</summary>
        <p class="hint">${legend}</p>
        ${data}
      </details>
      <button class="button" aria-describedby=${id} @click=${save}>Save the chart</button>
    </div>
  </section>`;
}

function histogramChart(summary: Histogram) {
  const rows = summary.bars.map(({ span, students }) => [span, students]);
  const data = table(`Table of ${summary.title}`, ['Span', 'Students'], rows);
  return chart(summary, histogram(summary), data, 'How many students had each span.');
}

function comparisonChart(summary: Comparison) {
  const rows = summary.points.map((point) => [nameOf(point), point.forward, point.backward]);
  const data = table(`Table of ${summary.title}`, ['Participant', 'Forward', 'Backward'], rows);
  const legend = 'Each dot is a student. Below the dashed line, the forward span is the longer.';
  return chart(summary, scatter(summary), data, legend);
}

function charts(roster: Entry[]) {
  const { histograms, comparisons } = summarise(roster);
  return html`<div class="charts">${histograms.map(histogramChart)}</div>
    <div class="charts">${comparisons.map(comparisonChart)}</div>`;
}

function entriesTable(caption: string, entries: Entry[], collection: Collection) {
  const tasks = TASK_NAMES.filter((task) => entries.some(({ scores }) => scores[task]));
  const rowOf = (entry: Entry) => [
    nameOf(entry),
    entry.attempt,
    ...tasks.map((task) => entry.scores[task]?.span),
    [entry.isRetake && 'A retake, so not counted', ...entry.flags].filter(Boolean).join('. '),
    html`<label class="tick"
      ><input
        type="checkbox"
        aria-label="Leave out ${nameOf(entry)}, attempt ${entry.attempt}"
        .checked=${!!entry.isLeftOut}
        @change=${() => collection.leaveOut(entry, !entry.isLeftOut)}
    /></label>`,
  ];
  const titles = tasks.map((task) => TASK_TITLES[task]);
  const headings = ['Participant', 'Attempt', ...titles, 'Note', 'Leave out'];
  return table(caption, headings, entries.map(rowOf));
}

function flagged(collection: Collection) {
  const entries = collection.roster.filter(({ flags }) => flags.length);
  if (!entries.length) return nothing;
  return html`<details class="notice">
    <summary>${counted(entries.length, 'hand-in')} flagged</summary>
    <p class="hint">Each is counted until you leave it out.</p>
    ${entriesTable('Flagged hand-ins', entries, collection)}
  </details>`;
}

function skipped(collection: Collection) {
  const sentences = collection.skipped;
  if (!sentences.length) return nothing;
  const rest = sentences.length - MOST_SKIPPED_SHOWN;
  const dismiss = () => {
    collection.forgetSkipped();
    document.querySelector('textarea')!.focus();
  };
  return html`<details class="notice" open>
    <summary>${sentences.length} skipped</summary>
    <div class="table" role="group" tabindex="0" aria-label="What was skipped">
      <ul>
        ${sentences.slice(0, MOST_SKIPPED_SHOWN).map((sentence) => html`<li>${sentence}</li>`)}
        ${rest > 0 ? html`<li>And ${rest} more.</li>` : nothing}
      </ul>
    </div>
    ${button('Dismiss', dismiss)}
  </details>`;
}

function inbox(collection: Collection, intake: Intake) {
  const addTyped = (event: Event) => {
    event.preventDefault();
    const box = document.querySelector('textarea')!;
    if (box.value.trim()) intake.text(box.value);
    box.value = '';
  };
  return html`<form class="inbox" @submit=${addTyped}>
    <label for="codes">Paste result codes, or drop files, a folder or a zip anywhere</label>
    <textarea
      id="codes"
      rows="1"
      spellcheck="false"
      placeholder="A whole chat log or spreadsheet column will do"
    ></textarea>
    <div class="actions">
      <button class="button primary">Add</button>
      ${fileButton('Choose files', intake.files)}
    </div>
    <p role="status">${collection.news}</p>
    ${
      collection.isSaved
        ? nothing
        : html`<p role="alert">
            This browser is not keeping the results. Download them before you leave or reload.
          </p>`
    }
  </form>`;
}

function data(collection: Collection) {
  const { roster } = collection;
  const save = (name: string, write: typeof studentsFile) => () =>
    collection.say(download(name, write(roster), 'text/csv'));
  const clear = async () => {
    await collection.clear();
    document.querySelector<HTMLElement>('#undo')!.focus();
  };
  return html`<section class="data" aria-labelledby="data">
    <h2 id="data">The data</h2>
    <div class="actions">
      ${
        roster.some(({ counts }) => counts)
          ? button('Download one row a student', save('class-students.csv', studentsFile))
          : nothing
      }
      ${
        roster.some(({ file }) => file)
          ? button('Download one row a trial', save('class-trials.csv', trialsFile))
          : nothing
      }
      ${button('Start again', clear)}
    </div>
    <details>
      <summary>All ${counted(roster.length, 'hand-in')}</summary>
      ${entriesTable('All hand-ins', roster, collection)}
    </details>
  </section>`;
}

export function page(collection: Collection, intake: Intake) {
  const { roster, cleared } = collection;
  const undo = async () => {
    await collection.add({ handIns: cleared!, skipped: [] });
    document.querySelector('textarea')!.focus();
  };
  return html`${inbox(collection, intake)}
  ${cleared ? html`<button id="undo" class="button" @click=${undo}>Undo</button>` : nothing}
  ${skipped(collection)}
  ${guard([roster], () =>
    roster.length
      ? [flagged(collection), charts(roster), data(collection)]
      : html`<p class="standfirst waiting">
          The histograms appear here with the first hand-in, and grow with each paste.
        </p>`,
  )}`;
}
