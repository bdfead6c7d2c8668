// Reads a pasted shortcode as shortcode.php reads a published one.
import { decodeHTMLStrict } from 'entities/decode';
import { gameOf } from '../../builder/project/options.ts';
import { dayFields } from '../../builder/project/schedule.ts';
import type { Face, Game, Pair } from './game.ts';
import { QUOTED_VALUE, rulesOf } from './options.ts';

export const TAG = 'memory_game';

const WHOLE = new RegExp(`^\\s*\\[${TAG}(\\s[^\\]]*?)?/?\\]\\s*$`);

export const isShortcode = (text: string) => WHOLE.test(text);

/** A percent sign that encodes nothing stays, as in "100%". */
export function decodePercents(text: string): string {
  try {
    return text.replace(/(%[\da-f]{2})+/gi, (run) => decodeURIComponent(run));
  } catch {
    return text;
  }
}

const decode = (text = '') => decodePercents(decodeHTMLStrict(text)).trim();

/** addresses.php says why. */
function decodeAddress(written = '') {
  const text = decodeHTMLStrict(written).trim();
  if (!text.includes('/')) return decode(written);
  return text.includes('=') ? text : text.replace(/%3D/gi, '=');
}

function readFace(written: string): Face {
  const [, audio, alone, rest = written] =
    /^\s*audio:(?=\S*?(?:\/|%2[Ff]))(\S+)\s*(alt:)?(.*)/s.exec(written) ?? [];
  const [, picture, text = rest] = /^\s*picture:(\S+)(.*)/s.exec(rest) ?? [];
  return {
    text: decode(text),
    ...(picture && { picture: decodeAddress(picture) }),
    ...(audio && { audio: decodeAddress(audio) }),
    ...(alone && { soundOnly: true }),
  };
}

function readPair(written: string, hasNotes: boolean): Pair {
  const sign = written.includes(' = ') ? ' = ' : '=';
  const [front = '', ...rest] = written.split(sign);
  const note = hasNotes ? rest.splice(1).join(sign) : '';
  const back = rest.length ? rest.join(sign) : front;
  return { faces: [readFace(front), readFace(back)], note: decode(note) };
}

const ATTRIBUTE = /([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s'"]+))(?=\s|$)|(\S+)/g;

/** As WordPress splits them: into values by name, and words that stand alone. */
function readAttributes(written: string) {
  const named: Record<string, string> = {};
  const bare: string[] = [];
  const spaced = written.replace(/[\u00a0\u200b]+/g, ' ');
  for (const [, name, double, single, plain, word] of spaced.matchAll(ATTRIBUTE)) {
    if (name) named[name.toLowerCase()] = double ?? single ?? plain!;
    else bare.push(word!.toLowerCase());
  }
  return { named, bare };
}

export function readShortcode(text: string): Game {
  const written = (WHOLE.exec(text)?.[1] ?? '').replace(
    new RegExp(QUOTED_VALUE, 'gsu'),
    (whole, curly?: string) => (curly === undefined ? whole : `="${curly.replaceAll('"', '%22')}"`),
  );
  const { named, bare } = readAttributes(written);
  const game = gameOf(decode(named.game).toLowerCase());
  const options: Game['options'] = { game: game.tag };
  for (const [name, rule] of Object.entries(rulesOf(game.tag))) {
    const { kind, pattern, lowest = 0, highest = 0 } = rule;
    const isBare = kind === 'flag' && bare.includes(name);
    const value = isBare ? 'on' : (kind === 'address' ? decodeAddress : decode)(named[name]);
    if (!new RegExp(`^(?:${pattern})$`, 'iu').test(value)) continue;
    if (kind === 'number' && (+value < lowest || +value > highest)) continue;
    if (kind === 'flag') options[name] = /^(on|true|yes|1)$/i.test(value) ? 'on' : 'off';
    else options[name] = kind === 'choice' ? value.toLowerCase() : value;
  }
  const pairs = Object.entries(named).flatMap(([name, deck]) => {
    const [isDeck, date] = /^deck(?:-(\d.*))?$/.exec(name) ?? [];
    if (!isDeck) return [];
    const day = dayFields({ date, heading: decode(named[`heading-${date ?? 'before'}`]) });
    return deck
      .split(/\||\n|<br\s*\/?>/)
      .filter((pair) => pair.trim())
      .map((pair) => ({ ...readPair(pair, options.notes === 'on'), ...day }));
  });
  return { options, pairs };
}
