// What a practical needs wherever it goes: the words for the class, and the page for the results.
import { html, nothing } from 'lit';
import { optionsInUse, type Embed } from '../../outputs/embed.ts';
import { IS_ONE_FILE, RESULTS_PAGE } from '../../site/files.ts';
import { download, fetchFile } from '../../transfer.ts';
import { counted } from '../../wording.ts';
import { caution } from '../fields.ts';
import { action, copyable } from './parts.ts';

/** `address` is left out where the class finds the practical in another way. */
function wordsForClass(tasks: number, address: string | undefined) {
  return [
    address ? `1. Open this link: ${address}` : '1. Open the memory practical.',
    '2. Type the participant code that you were given, not your name.',
    `3. Do the ${counted(tasks, 'task')} in one go, somewhere quiet, and write nothing down. If the page closes, open it again and go on.`,
    '4. At the end, press “Copy code” and send me that result code.',
    'This is for teaching, and is no test of your health or ability.',
  ].join('\n');
}

const saveResultsPage = async () =>
  download('class-results.html', await fetchFile(RESULTS_PAGE), 'text/html');

export function forTheClass(embed: Embed, address: string | undefined) {
  const { tasks, making } = embed.settings;
  if (!tasks || !optionsInUse(embed).tasks) {
    return caution(
      making === 'practical' && 'Tick a task. Without one, students get no result code to hand in.',
    );
  }
  return html`<h4>Tell the class</h4>
    <p>Give each student a code, such as P01, and say where to paste the result.</p>
    ${copyable('words for the class', embed, () => wordsForClass(tasks.split(' ').length, address))}
    <h4>Show the results</h4>
    <p>Paste their codes or drop their files on the results page. It sends nothing anywhere.</p>
    <div class="actions">
      ${IS_ONE_FILE ? nothing : html`<a class="button" href=${RESULTS_PAGE} target="_blank">Open the results page</a>`}
      ${action('Download the results page', saveResultsPage)}
    </div>`;
}
