// Keeps the work in this browser. Each project has a draft of its own, and only its author deletes it.
import { createStore, delMany, getMany, keys } from 'idb-keyval';
import { DEFAULTS, writeSettings } from './settings.ts';
import { localFiles } from './media.ts';
import { readProject, writeProject } from './stored.ts';
import type { LocalFile, Project, Source } from './types.ts';

const NAME = 'memory-games-builder';
const KEY_START = 'draft-';

/** Released drafts have numbers. A copy of that builder deletes all but ten of those, and no others. */
export type DraftKey = string | number;

export interface Draft {
  key: DraftKey;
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
const recordsOf = (key: DraftKey) => [key, `project ${key}`, `files ${key}`];
const isDraftKey = (key: IDBValidKey) => typeof key === 'number' || `${key}`.startsWith(KEY_START);

export const newDraftKey = () => KEY_START + crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * Whether this tab now has the draft to itself, until it closes. A page that is served over plain
 * HTTP has no locks, and so can never be sure.
 */
export const claimDraft = (key: DraftKey) =>
  new Promise<boolean>((resolve) => {
    if (!navigator.locks) return resolve(false);
    navigator.locks
      .request(`${NAME} ${key}`, { ifAvailable: true }, (lock) => {
        resolve(!!lock);
        return lock && new Promise(() => {});
      })
      .catch(() => resolve(false));
  });

export function summarise({ rows, settings, cardBack, source }: Project): string {
  const words = rows.slice(0, 3).map(({ faces }) => faces[0].text || faces[1].text);
  const summary = settings.title || settings.heading || words.filter(Boolean).join(', ');
  const holdsAnything =
    rows.length || cardBack || source?.text || writeSettings(settings) !== writeSettings(DEFAULTS);
  return summary || (holdsAnything ? 'Untitled' : '');
}

/** The newest first. */
export async function listDrafts(): Promise<Draft[]> {
  const drafts = await getMany<Draft>((await keys(database)).filter(isDraftKey), database);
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

export async function loadDraft(key: DraftKey) {
  const records = await getMany(recordsOf(key), database);
  const [draft, stored, files] = records as [Draft?, StoredDraft?, StoredFile[]?];
  return draft && stored && { draft, project: readDraft(stored, files) };
}

const toStored = async ({ name, blob }: LocalFile): Promise<StoredFile> => ({
  name,
  type: blob.type,
  bytes: await blob.arrayBuffer(),
});

/** The files are written only where they differ from those of `saved`, the draft as it stands. */
export async function saveDraft(key: DraftKey, project: Project, saved?: Project): Promise<Draft> {
  const files = localFiles(project);
  const before = saved && localFiles(saved);
  const isSame = before?.length === files.length && files.every((file, at) => file === before[at]);
  const storedFiles = isSame ? undefined : await Promise.all(files.map(toStored));
  const draft = { key, savedAt: Date.now(), summary: summarise(project) };
  const lines = project.rows.map(({ line }) => line);
  const wasThere = await database('readwrite', async (records) => {
    const found = records.count(key);
    // First, so that nothing is written where the browser refuses the largest record outright.
    if (storedFiles) records.put(storedFiles, `files ${key}`);
    records.put(
      { project: writeProject(project), lines, source: project.source } satisfies StoredDraft,
      `project ${key}`,
    );
    records.put(draft, key);
    // Committed now, or a page that is closing would abandon it.
    const { transaction } = records;
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      // At the `error` event, which comes first, the transaction does not yet know the cause.
      transaction.onabort = () => reject(transaction.error);
    });
    return found.result > 0;
  });
  // Another tab has deleted the draft, and its files with it.
  return wasThere || storedFiles ? draft : saveDraft(key, project);
}

export const deleteDrafts = (drafts: Draft[]) =>
  delMany(
    drafts.flatMap(({ key }) => recordsOf(key)),
    database,
  );
