// What the block saves. WordPress passes an Author's attributes through its HTML filter, which
// would change "R&D" and drop "<b>", so all text is percent-encoded as in a shortcode.
import { escapeForShortcode } from '../../../builder/outputs/escape.ts';
import type { Game } from '../game.ts';
import block from '../plugin/block.json';
import { decodePercents, readShortcode } from '../read-shortcode.ts';
import { wp } from './wordpress.ts';

export const BLOCK = block.name;

const withStrings = <Value>(value: Value, change: (text: string) => string): Value =>
  JSON.parse(JSON.stringify(value), (_, item) => (typeof item === 'string' ? change(item) : item));

export const toSaved = (game: Partial<Game>) => withStrings(game, escapeForShortcode);

export const fromSaved = ({ options = {}, pairs = [] }: Partial<Game>): Game =>
  withStrings({ options, pairs }, decodePercents);

export const blockOfShortcode = (text: string) =>
  wp.blocks.createBlock(BLOCK, toSaved(readShortcode(text)));
