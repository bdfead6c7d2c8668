// Destinations that take the whole game as one thing.
import { html } from 'lit';
import { MOST_QUIZ_PAIRS } from '../../../integrations/scorm/suspend-data.ts';
import { fileStem, titleOf } from '../../outputs/page.ts';
import { printedCards, sheetCount } from '../../outputs/print.ts';
import { scormPackage } from '../../outputs/scorm.ts';
import { htmlFile, selfContainedSnippet } from '../../outputs/self-contained.ts';
import { optionsInUse, showsNotes, type Embed } from '../../outputs/embed.ts';
import { withProject } from '../../project/embedded.ts';
import { gameOf, hasCardBacks } from '../../project/options.ts';
import { BUILDER_OPTIONS } from '../../project/settings.ts';
import type { Store } from '../../project/store.ts';
import { copy, download, print } from '../../transfer.ts';
import { counted } from '../../wording.ts';
import { caution } from '../fields.ts';
import { textSetting } from '../text-settings.ts';
import { action, mediaLeftBehind, steps, type Destination } from './parts.ts';

/** A task that saves what `make` gives, named after the game. */
const saving =
  ({ settings }: Embed, ending: string, type: string, make: () => Promise<BlobPart>) =>
  async () =>
    download(fileStem(settings) + ending, await make(), type);

const titleField = (store: Store, { settings }: Embed) =>
  textSetting(store, 'title', {
    label: BUILDER_OPTIONS.title.label,
    hint: 'Optional. It stands above the game, and names the file.',
    placeholder: titleOf(settings),
  });

export const file: Destination = {
  name: 'A file',
  about: 'For a projector, an email or a USB stick',
  standsAlone: true,
  answer(store, embed) {
    const save = saving(embed, '.html', 'text/html', () => htmlFile(embed, store.project));
    return html`${mediaLeftBehind(embed)}
    ${steps(
      html`<p>Download the game, with your pictures and sounds inside it.</p>
        ${titleField(store, embed)} ${action('Download the HTML file', save, true)}`,
      html`<p>Open the file. It plays in any browser, with no connection.</p>`,
      html`<p>To change it later, drop the file on this builder.</p>`,
    )}`;
  },
};

export const course: Destination = {
  name: 'A course platform',
  about: 'Moodle and others, with a gradebook',
  standsAlone: true,
  answer(store, embed) {
    const save = saving(embed, '-scorm.zip', 'application/zip', () =>
      scormPackage(embed, store.project),
    );
    const { resume, storage, tasks } = embed.settings;
    const { asksQuestions } = gameOf(embed.settings.game);
    const isSitting = !!tasks && !!optionsInUse(embed).tasks;
    const forgets = storage === 'none' || !(resume === 'on' || asksQuestions || isSitting);
    const marked = isSitting
      ? 'each task’s span'
      : asksQuestions
        ? 'the share of the list that they know, the words that they miss'
        : 'their best score from 0 to 100';
    const isTooLong = asksQuestions && embed.pairs.length > MOST_QUIZ_PAIRS;
    return html`${mediaLeftBehind(embed)}
    ${caution(!!isTooLong && `A course platform can remember ${MOST_QUIZ_PAIRS} pairs of a quiz, so no learner could finish this list. Split it into several packages.`)}
    ${caution(forgets && 'With these options nothing is saved in mid-run, so a learner who leaves starts again.')}
    ${steps(
      html`<p>Download the SCORM 1.2 package, with your pictures and sounds inside it.</p>
        ${titleField(store, embed)} ${action('Download the course package', save, true)}`,
      html`<p>Add a “SCORM package” activity to your course, and upload the zip as it is.</p>`,
      html`<p>
        The platform gets who finished, ${marked}, and their time. Try it once as a learner first.
      </p>`,
    )}`;
  },
};

export const siteBuilder: Destination = {
  name: 'Blogger, Wix or Google Sites',
  about: 'Or any site with nowhere to put a file',
  answer(_, embed) {
    const line = () => selfContainedSnippet(embed);
    return html`${mediaLeftBehind(embed)}
    ${caution(!!embed.settings.analytics && 'Wix and Google Sites put the game in a frame, from which it cannot reach your tracker. In a post’s own HTML it can.')}
    ${steps(
      html`<p>Copy one very long line, with the script, pictures and sounds inside it.</p>
        <div class="actions">
          ${action('Copy the self-contained snippet', () => copy(line()), true)}
          ${action('Download it as text', saving(embed, '.txt', 'text/plain', line))}
        </div>`,
      html`<p>
        Paste it into your post’s HTML view, Wix’s “Embed HTML” or Google Sites’ “Embed code”.
      </p>`,
      html`<p>If it goes in a box, make that tall enough, or tick “Fill the box” under More.</p>`,
    )}`;
  },
};

export const paper: Destination = {
  name: 'Paper',
  about: 'Cards to print and cut out',
  standsAlone: true,
  suits: ({ cards }) => !!cards,
  answer(store, embed) {
    const { pairs } = embed;
    if (!pairs.length || !hasCardBacks(embed.settings.game))
      return caution('Cards are printed from your own list, in Memory Match.');
    const hasSounds = pairs.some(({ faces }) => faces.some((face) => face.audio));
    const printing = (hasBacks: boolean) => async () => print(await printedCards(embed, hasBacks));
    const save = saving(embed, '-cards.html', 'text/html', async () =>
      withProject(await printedCards(embed, true), store.project),
    );
    return html`${caution(hasSounds && 'Paper has no sound: a card that is only a sound shows its description.')}
    ${caution(showsNotes(embed) && 'Notes are not printed.')}
    ${steps(
      html`<p>
          Print ${counted(2 * pairs.length, 'card')} on ${counted(sheetCount(embed), 'sheet')} of A4
          or Letter. For the backs, choose two-sided printing that flips on the long edge.
        </p>
        <div class="actions">
          ${action('Print with backs', printing(true), true)}
          ${action('Print the fronts only', printing(false))} ${action('Download the cards', save)}
        </div>`,
      html`<p>Cut along the lines. Each card is 6 cm square.</p>`,
    )}`;
  },
};
