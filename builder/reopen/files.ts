// Among dropped files, those that the builder made: a page, a snippet, a course or a zip of media.
import { isClutter, isMedium } from '../import/file-kinds.ts';
import { inFolders } from '../import/folder.ts';
import { unzip } from '../import/zip.ts';
import { COURSE_MANIFEST, COURSE_PAGE } from '../site/files.ts';
import { baseName, extensionOf } from '../project/file-names.ts';
import { LIMITS, megabytes, Refusal } from '../project/limits.ts';
import type { Store } from '../project/store.ts';
import { count, quote } from '../wording.ts';
import { isOutput, reopenText, START_LENGTH } from './text.ts';

const named = (files: File[], wanted: string) => files.find(({ name }) => name === wanted);
const isCourse = (files: File[]) => named(files, COURSE_MANIFEST) && named(files, COURSE_PAGE);

function checkSize({ name, size }: File) {
  if (size <= LIMITS.packageBytes) return;
  const limit = megabytes(LIMITS.packageBytes);
  throw new Refusal(`${quote(name)} is over ${limit}. Choose the file that the builder made.`);
}

async function isGame(file: File) {
  const extension = extensionOf(file.name);
  if (extension !== 'txt') return /^html?$/.test(extension);
  return isOutput(
    await file
      .slice(0, START_LENGTH)
      .text()
      .catch(() => ''),
  );
}

async function unpack(zip: File): Promise<File[]> {
  checkSize(zip);
  const entries = await unzip(zip, LIMITS.packageBytes, (path) => !!baseName(path)).catch(
    (error) => {
      if (error instanceof Refusal) throw error;
      throw new Refusal(
        `${quote(zip.name)} is damaged, or has a password. Download it again, or unpack it.`,
      );
    },
  );
  const files = [...entries].map(([path, blob]) =>
    inFolders(new File([blob], baseName(path)), path.split('/').slice(0, -1)),
  );
  return files.filter((file) => !isClutter(file));
}

async function open(store: Store, name: string, page: File, beside: File[] = []) {
  checkSize(page);
  const text = await page.text().catch(() => '');
  reopenText(store, name, text, new Map(beside.map((file) => [file.name, file])));
}

/** Opens the game among the files, if there is one, and gives the files that are left to add. */
export async function reopenAmong(store: Store, given: File[]): Promise<File[]> {
  // Safari unpacks a zip as it downloads it.
  if (isCourse(given)) {
    await open(store, 'The course package', named(given, COURSE_PAGE)!, given);
    return [];
  }
  const games: { name: string; page: File; beside?: File[] }[] = [];
  const rest: File[] = [];
  for (const file of given) {
    const name = quote(file.name);
    const inside = extensionOf(file.name) === 'zip' ? await unpack(file) : [];
    if (isCourse(inside)) games.push({ name, page: named(inside, COURSE_PAGE)!, beside: inside });
    else if (await isGame(file)) games.push({ name, page: file });
    else if (inside.length && inside.every(isMedium)) {
      if (rest.length + inside.length > LIMITS.filesAtOnce) {
        throw new Refusal(
          `${name} makes over ${count(LIMITS.filesAtOnce)} files. Unpack it, and add fewer at a time.`,
        );
      }
      rest.push(...inside);
    } else rest.push(file);
  }
  const [game, second] = games;
  if (second)
    throw new Refusal(`${game!.name} and ${second.name} are both games. Open one at a time.`);
  if (game) await open(store, game.name, game.page, game.beside);
  return rest;
}
