// Text that the builder wrote: a page, a snippet, a shortcode or a link. It is only ever read as
// data: nothing in it is run or loaded.
import { isShortcode, readShortcode } from '../../integrations/wordpress/read-shortcode.ts';
import { readReleasedCards } from '../migrations/released-cards.ts';
import { projectIn } from '../project/embedded.ts';
import { hasForeignScript, withoutForeignScripts } from '../project/foreign-scripts.ts';
import { checkMediaSize, checkRowCount, LIMITS, megabytes, Refusal } from '../project/limits.ts';
import { readFragment } from '../project/link.ts';
import { DATA_ADDRESS, sizeOfMedia } from '../project/media.ts';
import type { FilesBeside } from '../project/restored-files.ts';
import { checkSettings } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import type { Project, Remark } from '../project/types.ts';
import { projectInMarkup } from './markup.ts';

/** Enough of a text's start for `isOutput`. */
export const START_LENGTH = 4096;

const LINK = /^\s*(?:https?|file):\S*?#(v=\d+&game=\S*)\s*$/;
const SHORTCODE = /^\s*\[memory_game\s+game=/;
const MARKUP =
  /^\s*<(?:!doctype html>\s*<html|div [^>]*(?:memory-game|--game-|contain:size)|game-shell[^>]*>\s*<)/i;

/** Whether a text begins as one of the builder's does, and so is no word list. */
export const isOutput = (text: string) =>
  [LINK, SHORTCODE, MARKUP].some((form) => form.test(text.slice(0, START_LENGTH)));

function projectInShortcode(text: string): Project {
  const { options, pairs } = readShortcode(text);
  checkRowCount(pairs.length);
  return { rows: pairs, settings: checkSettings(options), cardBack: options['card-back'] };
}

/** The parser would close what was cut off, and give a game with only some of its cards. */
function isCutShort(html: string) {
  const markup = html.replace(/<script[^]*?(?:<\/script>|$)/gi, '');
  return markup.match(/<div\b/gi)?.length !== markup.match(/<\/div>/gi)?.length;
}

function projectInPage(html: string, beside?: FilesBeside) {
  const saved = projectIn(html, beside);
  if (saved) return saved;
  const markup = html.replace(DATA_ADDRESS, '');
  if (markup.length > LIMITS.markupBytes) {
    throw new Refusal(
      `That holds over ${megabytes(LIMITS.markupBytes)} of text, which no game from this builder does.`,
    );
  }
  if (isCutShort(markup)) return undefined;
  // A parsed document has no window: its scripts do not run, and its pictures do not load.
  const page = new DOMParser().parseFromString(html, 'text/html');
  return projectInMarkup(page, beside) ?? readReleasedCards(page);
}

function projectInText(text: string, beside?: FilesBeside) {
  const fragment = LINK.exec(text)?.[1];
  if (fragment) return readFragment(fragment);
  try {
    return isShortcode(text) ? projectInShortcode(text) : projectInPage(text, beside);
  } catch (error) {
    // Its JSON or its base64 is damaged.
    if (error instanceof SyntaxError || error instanceof DOMException) return undefined;
    throw error;
  }
}

/** Opens the game in a text as a new draft. `name` begins a sentence. */
export function reopenText(store: Store, name: string, text: string, beside?: FilesBeside) {
  const project = projectInText(text, beside);
  if (!project) {
    throw new Refusal(
      `${name} is no whole game from this builder. If it is one, get all of it again; if not, paste just its words here.`,
    );
  }
  checkMediaSize(sizeOfMedia(project));
  const { settings } = project;
  const check = (text: string): Remark => ({ level: 'check', text });
  const lacksLook = settings.stylesheet && !text.includes('--game-') && !text.includes('</html>');
  store.open(`${name} opened`, { ...project, settings: withoutForeignScripts(settings) });
  store.say(
    { level: 'info', text: `${name} opened.` },
    ...(hasForeignScript(settings)
      ? [check('Its script address was left out, in case it is not yours. Enter it again.')]
      : []),
    ...(lacksLook
      ? [check('Its look is in its stylesheet. To keep that, paste the two together.')]
      : []),
  );
}
