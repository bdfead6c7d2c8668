// Files that the user drops or chooses. They all go into the project, or none does.
import { editFace } from '../project/edits.ts';
import { checkMediaSize, LIMITS, Refusal } from '../project/limits.ts';
import { takingCards } from '../project/making.ts';
import { namer, sizeOfMedia } from '../project/media.ts';
import { hasDates } from '../project/schedule.ts';
import type { Store } from '../project/store.ts';
import type { Project, Remark } from '../project/types.ts';
import { reopenAmong } from '../reopen/files.ts';
import { count, counted, quote } from '../wording.ts';
import { daysOfFiles } from './dated-folders.ts';
import { isAgain, readDocument } from './document.ts';
import { checkFile, isClutter, isMedium, kindOf } from './file-kinds.ts';
import { checkPhoto } from './photo.ts';
import { placeMedia, withFile, type Prepared } from './place-media.ts';
import { prepareMedium } from './prepare-media.ts';

const SHOWN_REFUSALS = 5;

function refusalOf(file: File, error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return `${quote(file.name)} could not be read. Check the connection, or save it again without a password.`;
}

/** Does `work` for each file in turn, and gives the reason for each that fails. */
async function tryEach(files: File[], work: (file: File, index: number) => unknown) {
  const refused = new Map<File, string>();
  for (const [index, file] of files.entries()) {
    try {
      await work(file, index);
    } catch (error) {
      refused.set(file, refusalOf(file, error));
    }
  }
  return refused;
}

function refuse(store: Store, files: File[], refused: Map<File, string>) {
  const rest = files.filter((file) => !refused.has(file));
  const reasons = [...refused.values()].map((text): Remark => ({ level: 'error', text }));
  const more = reasons.length - SHOWN_REFUSALS;
  const action = {
    label: rest.length > 1 ? `Add the other ${count(rest.length)} files` : 'Add the other file',
    run: () => void addFiles(store, rest),
  };
  store.say(
    ...reasons.slice(0, SHOWN_REFUSALS),
    ...(more > 0
      ? [{ level: 'error', text: `${counted(more, 'more file')} cannot be added.` } as const]
      : []),
    ...(rest.length ? [{ level: 'check', text: 'Nothing was added.', action } as const] : []),
  );
}

function withMedia(project: Project, media: Prepared[]): [Project, string] {
  const { rows, joined } = placeMedia(project, media);
  const counts = (['picture', 'audio'] as const).flatMap((kind) => {
    const { length } = media.filter((medium) => medium.kind === kind);
    return length ? counted(length, kind === 'audio' ? 'sound' : kind) : [];
  });
  const placing = joined ? ` ${count(joined)} joined the row with the same name.` : '';
  const source = project.source && { ...project.source, isOpen: false };
  return [{ ...project, rows, source }, `${counts.join(' and ')} added.${placing}`];
}

async function addInTurn(store: Store, given: File[]) {
  const files = await reopenAmong(store, given);
  if (!files.length) return;
  const documents = files.filter((file) => !isMedium(file));
  let refused = await tryEach(files, async (file) => {
    checkFile(file);
    if (kindOf(file) === 'picture') await checkPhoto(file);
  });
  if (refused.size) return refuse(store, files, refused);
  if (documents.length > 1) {
    const names = documents.slice(0, 2).map(({ name }) => quote(name));
    throw new Refusal(
      `${names.join(' and ')} are both lists. Add one at a time, to see how each is read.`,
    );
  }
  const sounds = files.filter((file) => kindOf(file) === 'audio');
  checkMediaSize(sounds.reduce((sum, { size }) => sum + size, sizeOfMedia(store.project)));

  const days = daysOfFiles(files);
  let apply = (project: Project) => project;
  const media: Prepared[] = [];
  refused = await tryEach(files, async (file, index) => {
    store.showProgress([index, files.length]);
    if (isMedium(file)) media.push({ ...(await prepareMedium(file)), ...days.get(file) });
    else apply = await readDocument(store, file);
  });
  if (refused.size) return refuse(store, files, refused);

  const [document] = documents;
  const listed = apply(store.project);
  const [project, aboutMedia] = media.length ? withMedia(listed, media) : [listed, ''];
  checkMediaSize(sizeOfMedia(project));
  const isReplaced = document && isAgain(store.project, document.name);
  const replaced = hasDates(project.rows)
    ? 'updated the schedule'
    : 'replaced the list of the same name';
  const outcome = isReplaced ? replaced : 'added';
  const label = `${document ? quote(document.name) : counted(media.length, 'file')} ${outcome}`;
  const added: Remark = {
    level: 'info',
    text: `${document ? `${label}. ` : ''}${aboutMedia}`.trim(),
  };
  store.edit(label, { ...project, settings: takingCards(project.settings) });
  store.say(added);
}

function skipped(clutter: File[]): Remark {
  const names = [...new Set(clutter.map(({ name }) => quote(name)))];
  const more = names.length > SHOWN_REFUSALS ? ' and others' : '';
  const text = `Skipped as hidden or system files: ${names.slice(0, SHOWN_REFUSALS).join(', ')}${more}.`;
  return { level: 'info', text };
}

export function addFiles(store: Store, given: File[]) {
  const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;
  const files = given.filter((file) => !isClutter(file)).sort((a, b) => inOrder(a.name, b.name));
  const clutter = given.filter(isClutter);
  return store.enqueue(async () => {
    // A folder is read only up to one file past the limit, clutter included.
    if (given.length > LIMITS.filesAtOnce) {
      throw new Refusal(`That is over ${count(LIMITS.filesAtOnce)} files. Add fewer at a time.`);
    }
    if (files.length) await addInTurn(store, files);
    else store.say({ level: 'error', text: 'That holds no file to add.' });
    if (clutter.length) store.say(...store.remarks, skipped(clutter));
  });
}

/** A picture, a sound or one of each, for one card. Anything else is added as usual. */
export function addToCard(store: Store, index: number, side: number, files: File[]) {
  const isForCard = files.every(isMedium) && new Set(files.map(kindOf)).size === files.length;
  if (!isForCard || !files.length) return addFiles(store, files);
  const row = store.project.rows[index];
  return store.enqueue(async () => {
    const media: Prepared[] = [];
    const refused = await tryEach(files, async (file) => media.push(await prepareMedium(file)));
    if (refused.size) return refuse(store, [], refused);
    checkMediaSize(
      media.reduce((sum, { file }) => sum + file.blob.size, sizeOfMedia(store.project)),
    );

    // The table may have changed meanwhile.
    const moved = store.project.rows.indexOf(row!);
    const at = moved < 0 ? index : moved;
    const rename = namer(store.project);
    editFace(store, at, side, (face) =>
      media.reduce(
        (next, medium) => withFile(next, { ...medium, file: rename(medium.file) }),
        face,
      ),
    );
    store.say({ level: 'info', text: `${quote(files[0]!.name)} added to row ${at + 1}.` });
  });
}
