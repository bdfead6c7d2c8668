// The project inside a downloaded page, so that the file opens in the builder again.
import { Refusal } from './limits.ts';
import { DATA_ADDRESS, dataAddress, fingerprint, localFiles } from './media.ts';
import { fileRestorer, type FilesBeside } from './restored-files.ts';
import { fieldsOf, itemsOf, readProject, textOf, writeProject } from './stored.ts';
import type { LocalFile, Project } from './types.ts';

const FORMAT = 1;
const START = '<script type="application/json" id="memory-games-project">';
const END = '</script>';

/**
 * Adds the project to a finished page, as data that no browser runs. No file is written again whose
 * `dataAddress` is in the page already, or that lies beside it under one of the names in `beside`.
 */
export async function withProject(page: string, project: Project, beside?: Map<LocalFile, string>) {
  const written = new Set(page.match(DATA_ADDRESS)?.map(fingerprint));
  const files = [];
  for (const file of localFiles(project)) {
    if (beside?.has(file)) {
      files.push({ name: file.name, beside: beside.get(file) });
      continue;
    }
    const address = await dataAddress(file);
    const id = fingerprint(address);
    files.push({ name: file.name, id, data: written.has(id) ? undefined : address });
    written.add(id);
  }
  const json = JSON.stringify({ format: FORMAT, ...writeProject(project), files });
  const bodyEnd = page.lastIndexOf('</body>');
  const at = bodyEnd < 0 ? page.length : bodyEnd;
  return `${page.slice(0, at)}${START}${json.replaceAll('<', '\\u003c')}${END}\n${page.slice(at)}`;
}

/** The project that `withProject` put in a page, if any. The page is searched as text. */
export function projectIn(page: string, beside?: FilesBeside): Project | undefined {
  const start = page.lastIndexOf(START);
  if (start < 0) return undefined;
  const saved = fieldsOf(JSON.parse(page.slice(start + START.length, page.indexOf(END, start))));
  if (saved.format !== FORMAT) {
    throw new Refusal('That game was made by a newer builder. Open it there.');
  }
  const addresses = new Map(page.match(DATA_ADDRESS)?.map((data) => [fingerprint(data), data]));
  const restore = fileRestorer(beside);
  const files = new Map<string, LocalFile | undefined>();
  for (const file of itemsOf(saved.files).map(fieldsOf)) {
    const name = textOf(file.name);
    files.set(name, restore(addresses.get(textOf(file.id)) ?? textOf(file.beside), name));
  }
  return readProject(saved, (name) => files.get(name));
}
