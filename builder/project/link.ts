// A project in an address, after the "#".
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../base64.ts';
import { hasForeignScript, withoutForeignScripts } from './foreign-scripts.ts';
import { readSettings, writeSettings, type Settings } from './settings.ts';
import { LIMITS, megabytes, Refusal } from './limits.ts';
import { newSettings } from './making.ts';
import { localFiles } from './media.ts';
import { readReleasedLink } from './released-link.ts';
import { readProject, writeProject } from './stored.ts';
import type { Project } from './types.ts';

/** Well under the longest address that browsers take. */
const MAX_FRAGMENT = 500_000;
/** Small enough that one cannot unpack to much more than the limit. */
const CHUNK = 1024;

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
  const { rows, cardBack } = writeProject(project);
  const json = strToU8(JSON.stringify({ rows, cardBack }));
  if (json.length > LIMITS.textBytes) return undefined;
  const query = new URLSearchParams(writeSettings(fitForLink(project.settings)));
  if (rows.length || cardBack) query.set('cards', pack(json));
  const fragment = query.toString();
  return fragment.length > MAX_FRAGMENT ? undefined : fragment;
}

/** Reads any link, the first release's too. Throws a `Refusal` for one that is broken or too large. */
export function readFragment(fragment: string): Project {
  const query = new URLSearchParams(fragment);
  if (query.has('make')) return { rows: [], settings: newSettings(query.get('make')!) };
  const cards = query.get('cards');
  let project;
  try {
    project = cards
      ? { ...readProject(unpack(cards)), settings: readSettings(fragment) }
      : readReleasedLink(query);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('The link is cut short or damaged. Ask for it again, and copy all of it.');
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
