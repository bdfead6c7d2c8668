// Keeps the work in this browser. Each project has a draft of its own, so none overwrites another.
import { createStore, delMany, get, getMany, keys, promisifyRequest } from 'idb-keyval';
import { DEFAULTS, writeSettings } from './settings.ts';
import { localFiles } from './media.ts';
import { readProject, writeProject } from './stored.ts';
import type { LocalFile, Project, Source } from './types.ts';

const NAME = 'memory-games-builder';
const MOST_DRAFTS = 10;

export interface Draft {
  /** When it was begun. */
  key: number;
  savedAt: number;
  /** Its title or first cards. Empty where there is nothing to come back to. */
  summary: string;
}

interface StoredDraft {
  project: unknown;
  lines: (number | undefined)[];
  source?: Source;
}

/** Safari stores no Blob in a private window. */
interface StoredFile {
  name: string;
  type: string;
  bytes: ArrayBuffer;
}

const database = createStore(NAME, 'drafts');
const recordsOf = (key: number) => [key, `project ${key}`, `files ${key}`];

function summarise({ rows, settings }: Project): string {
  const words = rows.slice(0, 3).map(({ faces }) => faces[0].text || faces[1].text);
  const summary = settings.title || settings.heading || words.filter(Boolean).join(', ');
  return (
    summary ||
    (rows.length || writeSettings(settings) !== writeSettings(DEFAULTS) ? 'Untitled' : '')
  );
}

/** The newest first. */
export async function listDrafts(): Promise<Draft[]> {
  const own = (await keys(database)).filter((key) => typeof key === 'number');
  const drafts = await getMany<Draft>(own, database);
  return drafts.filter((draft) => !!draft).sort((a, b) => b.savedAt - a.savedAt);
}

export function readDraft(draft: StoredDraft, stored: StoredFile[] = []): Project {
  const files = new Map(
    stored.map(({ name, type, bytes }) => [name, { name, blob: new Blob([bytes], { type }) }]),
  );
  const project = readProject(draft.project, (name) => files.get(name));
  const rows = project.rows.map((row, index) => ({ ...row, line: draft.lines[index] }));
  return { ...project, rows, source: draft.source };
}

export async function loadDraft(key: number): Promise<Project | undefined> {
  const draft = await get<StoredDraft>(`project ${key}`, database);
  return draft && readDraft(draft, await get<StoredFile[]>(`files ${key}`, database));
}

const toStored = async ({ name, blob }: LocalFile): Promise<StoredFile> => ({
  name,
  type: blob.type,
  bytes: await blob.arrayBuffer(),
});

/** The files are written only where they differ from those of `saved`, the draft as it stands. */
export async function saveDraft(key: number, project: Project, saved?: Project) {
  const files = localFiles(project);
  const before = saved && localFiles(saved);
  const isSame = before?.length === files.length && files.every((file, at) => file === before[at]);
  const storedFiles = isSame ? undefined : await Promise.all(files.map(toStored));
  const lines = project.rows.map(({ line }) => line);
  const wasThere = await database('readwrite', async (records) => {
    const found = records.count(key);
    records.put({ key, savedAt: Date.now(), summary: summarise(project) } satisfies Draft, key);
    records.put(
      { project: writeProject(project), lines, source: project.source } satisfies StoredDraft,
      `project ${key}`,
    );
    if (storedFiles) records.put(storedFiles, `files ${key}`);
    // Committed now, or a page that is closing would abandon it.
    records.transaction.commit();
    await promisifyRequest(records.transaction);
    return found.result > 0;
  });
  // Another tab has deleted the draft, and its files with it.
  if (!wasThere && !storedFiles) await saveDraft(key, project);
}

export const deleteDrafts = (drafts: Draft[]) =>
  delMany(
    drafts.flatMap(({ key }) => recordsOf(key)),
    database,
  );

/** Deletes the empty drafts and the oldest, and gives those that are left beside `key`. */
export async function pruneDrafts(key?: number): Promise<Draft[]> {
  const others = (await listDrafts()).filter((draft) => draft.key !== key);
  const kept = others.filter(({ summary }) => summary).slice(0, MOST_DRAFTS - 1);
  await deleteDrafts(others.filter((draft) => !kept.includes(draft)));
  return kept;
}
