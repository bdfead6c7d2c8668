// The files of a drop, with those of any folder in it.
import { LIMITS } from '../project/limits.ts';

type Node = FileSystemEntry | FileSystemHandle;
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

const isFolder = (node: Node) => ('kind' in node ? node.kind === 'directory' : node.isDirectory);

const fileOf = (node: Node) =>
  'kind' in node
    ? (node as FileSystemFileHandle).getFile()
    : new Promise<File>((...settle) => (node as FileSystemFileEntry).file(...settle));

async function* childrenOf(folder: Node): AsyncIterable<Node> {
  if ('kind' in folder) return yield* (folder as FileSystemDirectoryHandle).values();
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const readMore = () => new Promise<Node[]>((...settle) => reader.readEntries(...settle));
  for (let batch = await readMore(); batch.length; batch = await readMore()) yield* batch;
}

const droppedIn = new WeakMap<File, string[]>();

export function inFolders(file: File, folders: string[]) {
  droppedIn.set(file, folders);
  return file;
}

/** The names of the folders that a file came in, the outermost first. */
export const foldersOf = (file: File) =>
  droppedIn.get(file) ?? (file.webkitRelativePath || '').split('/').slice(0, -1);

/** Stops one past the limit, which is enough to be refused. */
async function collect(node: Node | null, files: File[], most: number, folders: string[] = []) {
  if (!node || files.length > most) return;
  if (!isFolder(node)) {
    files.push(inFolders(await fileOf(node), folders));
  } else if (node.name.startsWith('.')) {
    // A hidden folder is not entered. Its name goes on, to be told among what was skipped.
    files.push(new File([], node.name));
  } else {
    const inside = [...folders, node.name];
    for await (const child of childrenOf(node)) await collect(child, files, most, inside);
  }
}

export async function filesIn(
  { items, files: given }: DataTransfer,
  most = LIMITS.filesAtOnce,
): Promise<File[]> {
  const all: Item[] = [...items];
  if (!all.some((item) => item.webkitGetAsEntry()?.isDirectory)) return [...given];
  // Chromium reads no entry for a page that was opened from disk, and only it has handles.
  const nodes = all.map(async (item) => item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry());
  const files: File[] = [];
  for (const node of await Promise.all(nodes)) await collect(node, files, most);
  return files;
}
