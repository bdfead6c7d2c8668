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

/** Stops one past the limit, which is enough to be refused. */
async function collect(node: Node | null, files: File[], most: number) {
  if (!node || files.length > most) return;
  if (!isFolder(node)) files.push(await fileOf(node));
  // A hidden folder is not entered. Its name goes on, to be told among what was skipped.
  else if (node.name.startsWith('.')) files.push(new File([], node.name));
  else for await (const child of childrenOf(node)) await collect(child, files, most);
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
