// The project inside a downloaded game, so that the file opens in the builder again.
import { hash } from '../../src/core/random.ts';
import { fromBase64 } from '../base64.ts';
import { freeName } from './file-names.ts';
import { Refusal } from './limits.ts';
import { dataAddress, localFiles } from './media.ts';
import { fieldsOf, itemsOf, readProject, textOf, writeProject } from './stored.ts';
import type { LocalFile, Project } from './types.ts';

const FORMAT = 1;
const START = '<script type="application/json" id="memory-games-project">';
const END = '</script>';
const DATA_ADDRESS = /data:(?:image|audio)\/[\w.+-]+;base64,[\w+/=]*/g;
/** So that a name cannot turn a picture into a page or a script once it is uploaded. */
const MEDIA_NAME = /\.(jpg|png|webp|mp3|m4a|aac|wav|ogg|oga|opus|flac|weba|webm|mp4)$/;

const fingerprint = (address: string) => `${address.length}-${hash(address)}`;

/**
 * Adds the project to a finished page, as data that no browser runs. A file whose `dataAddress` is
 * in the page already, in an attribute or a style, is pointed at and not written again.
 */
export async function withProject(page: string, project: Project): Promise<string> {
  const inPage = new Set(page.match(DATA_ADDRESS));
  const files = await Promise.all(
    localFiles(project).map(async (file) => {
      const address = await dataAddress(file);
      const data = inPage.has(address) ? undefined : address;
      return { name: file.name, id: fingerprint(address), data };
    }),
  );
  const json = JSON.stringify({ format: FORMAT, ...writeProject(project), files });
  const bodyEnd = page.lastIndexOf('</body>');
  const at = bodyEnd < 0 ? page.length : bodyEnd;
  return `${page.slice(0, at)}${START}${json.replaceAll('<', '\\u003c')}${END}\n${page.slice(at)}`;
}

function filesIn(page: string, listed: unknown[]): Map<string, LocalFile> {
  const addresses = new Map(page.match(DATA_ADDRESS)?.map((data) => [fingerprint(data), data]));
  const files = new Map<string, LocalFile>();
  const taken = new Set<string>();
  for (const { name, id } of listed.map(fieldsOf)) {
    const [, type, , base64] = addresses.get(textOf(id))?.split(/[:;,]/) ?? [];
    if (!base64 || !MEDIA_NAME.test(textOf(name))) continue;
    const blob = new Blob([fromBase64(base64)], { type });
    files.set(textOf(name), { name: freeName(textOf(name), taken), blob });
  }
  return files;
}

/** The project that `withProject` put in a page, if any. The page is searched as text. */
export function projectIn(page: string): Project | undefined {
  const start = page.lastIndexOf(START);
  if (start < 0) return undefined;
  const saved = fieldsOf(JSON.parse(page.slice(start + START.length, page.indexOf(END, start))));
  if (saved.format !== FORMAT) {
    throw new Refusal('That game was made by a newer builder. Open it there.');
  }
  const files = filesIn(page, itemsOf(saved.files));
  return readProject(saved, (name) => files.get(name));
}
