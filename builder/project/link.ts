// A project in an address, after the "#".
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../base64.ts';
import { readReleasedLink } from '../migrations/released-link.ts';
import { hasForeignScript, withoutForeignScripts } from './foreign-scripts.ts';
import { readSettings, type Settings } from './settings.ts';
import { LIMITS, megabytes, Refusal } from './limits.ts';
import { newSettings } from './making.ts';
import { localFiles } from './media.ts';
import { readProject, writeProject } from './stored.ts';
import type { Project } from './types.ts';

/** Well under the longest address that browsers take. */
const MAX_FRAGMENT = 500_000;
/** Small enough that one cannot unpack to much more than the limit. */
const CHUNK = 1024;
/** From this version on, a link closes with `end=1`, so that one cut anywhere is known for it. */
const VERSION = '3';

export const CUT_SHORT = 'The link is cut short or damaged. Ask for it again, and copy all of it.';

function isCutShort(query: URLSearchParams) {
  if (query.get('v') === VERSION) return !query.get('end');
  // Version 2 had no such mark, but wrote no name without a value.
  return query.has('v') && [...query.values()].at(-1) === '';
}

/** A link to this site may not lead on to another. */
const fitForLink = (settings: Settings): Settings => ({
  ...withoutForeignScripts(settings),
  'closing-link': '',
  'closing-label': '',
});

const pack = (bytes: Uint8Array) =>
  toBase64(deflateSync(bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

function unpack(packed: string): unknown {
  const bytes = fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/'));
  let json = '';
  const inflate = new Inflate((chunk) => (json += strFromU8(chunk, true)));
  for (let at = 0; at < bytes.length; at += CHUNK) {
    inflate.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    if (json.length > LIMITS.textBytes) {
      const limit = megabytes(LIMITS.textBytes);
      throw new Refusal(`The link’s list is over ${limit}. Ask for a shorter one.`);
    }
  }
  return JSON.parse(strFromU8(strToU8(json, true)));
}

/**
 * The settings as a query, with the rows and card back packed in `cards`. Local files are only
 * named. Undefined where the rows are too many for a link.
 */
export function writeFragment(project: Project): string | undefined {
  const { settings, ...cards } = writeProject({
    ...project,
    settings: fitForLink(project.settings),
  });
  const json = strToU8(JSON.stringify(cards));
  if (json.length > LIMITS.textBytes) return undefined;
  const query = new URLSearchParams(settings);
  query.set('v', VERSION);
  if (cards.rows.length || cards.cardBack) query.set('cards', pack(json));
  query.set('end', '1');
  const fragment = query.toString();
  return fragment.length > MAX_FRAGMENT ? undefined : fragment;
}

/** Reads any link, the first release's too. Throws a `Refusal` for one that is broken or too large. */
export function readFragment(fragment: string): Project {
  const query = new URLSearchParams(fragment);
  if (query.has('make'))
    return { rows: [], settings: newSettings(query.get('make')!, query.get('game') ?? '') };
  if (isCutShort(query)) throw new Refusal(CUT_SHORT);
  const cards = query.get('cards');
  let project;
  try {
    project = cards
      ? { ...readProject(unpack(cards)), settings: readSettings(fragment) }
      : readReleasedLink(query);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(CUT_SHORT);
  }
  return { ...project, settings: fitForLink(project.settings) };
}

/** A link that opens the project in the builder, and what it leaves out. */
export function linkTo(project: Project) {
  const whole = writeFragment(project);
  const url = new URL(location.href);
  url.hash = whole ?? writeFragment({ rows: [], settings: project.settings }) ?? '';
  return {
    address: url.href,
    lacksList: whole === undefined,
    lacksMedia: localFiles(project).length > 0,
    lacksScript: hasForeignScript(project.settings),
  };
}
