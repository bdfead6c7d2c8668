// Reads a pasted shortcode as shortcode.php reads a published one.
import { gameOf } from '../../../builder/project/options.ts';
import { QUOTED_VALUE, rulesOf } from '../options.ts';
import { BLOCK, decodePercents, toSaved, type Face, type Game, type Pair } from './saved.ts';
import { wp } from './wordpress.ts';

export const TAG = 'memory_game';

const WHOLE = new RegExp(`^\\s*\\[${TAG}(\\s[^\\]]*?)?/?\\]\\s*$`);

export const isShortcode = (text: string) => WHOLE.test(text);

/** Only with its semicolon: "&copy=1" is part of an address. */
const decodeReferences = (text: string) =>
  text.replace(/&#?\w+;/g, (reference) => wp.htmlEntities.decodeEntities(reference));

const decode = (text = '') => decodePercents(decodeReferences(text)).trim();

/** addresses.php says why. */
function decodeAddress(written = '') {
  const text = decodeReferences(written).trim();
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

function readShortcode(text: string): Game {
  const written = (WHOLE.exec(text)?.[1] ?? '').replace(
    new RegExp(QUOTED_VALUE, 'gsu'),
    (whole, curly?: string) => (curly === undefined ? whole : `="${curly.replaceAll('"', '%22')}"`),
  );
  const { named, numeric } = wp.shortcode.attrs(written);
  const game = gameOf(decode(named.game).toLowerCase());
  const options: Game['options'] = { game: game.tag };
  for (const [name, rule] of Object.entries(rulesOf(game.tag))) {
    const { kind, pattern, lowest = 0, highest = 0 } = rule;
    const isBare = kind === 'flag' && numeric.some((word) => word.toLowerCase() === name);
    const value = isBare ? 'on' : (kind === 'address' ? decodeAddress : decode)(named[name]);
    if (!new RegExp(`^(?:${pattern})$`, 'iu').test(value)) continue;
    if (kind === 'number' && (+value < lowest || +value > highest)) continue;
    if (kind === 'flag') options[name] = /^(on|true|yes|1)$/i.test(value) ? 'on' : 'off';
    else options[name] = kind === 'choice' ? value.toLowerCase() : value;
  }
  const pairs = (named.deck ?? '')
    .split(/\||\n|<br\s*\/?>/)
    .filter((pair) => pair.trim())
    .map((pair) => readPair(pair, options.notes === 'on'));
  return { options, pairs };
}

export const blockOfShortcode = (text: string) =>
  wp.blocks.createBlock(BLOCK, toSaved(readShortcode(text)));
