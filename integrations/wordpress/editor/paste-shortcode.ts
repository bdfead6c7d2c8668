// The editor reads pasted text as Markdown before any block sees it: "2*3 = 6 | 2*4 = 8" gains
// italics, and an address becomes a link. So a shortcode is taken from the clipboard first.
import { TAG } from '../read-shortcode.ts';
import { blockOfShortcode } from './saved.ts';
import { wp } from './wordpress.ts';

/** Double brackets are how a post writes about a shortcode. */
const SHORTCODE = new RegExp(`((?<!\\[)\\[${TAG}(?:\\s[^\\]]*)?/?\\])`);

function onPaste(event: ClipboardEvent) {
  const { clipboardData, target } = event;
  const editor = wp.data.select('core/block-editor');
  const selected = editor.getSelectedBlock();
  if (!(target as HTMLElement).isContentEditable || selected?.name !== 'core/paragraph') return;

  const text = clipboardData?.getData('text/plain') ?? '';
  // Shortcodes are at the odd places.
  const pieces = text.split(SHORTCODE);
  const hasProse = pieces.some((piece, index) => index % 2 === 0 && piece.trim());
  const isFormatted = clipboardData?.getData('text/html') || text.includes('<!-- wp:');
  // Formatted text is never read as Markdown, and should keep its formatting.
  if (pieces.length === 1 || (hasProse && isFormatted)) return;

  event.preventDefault();
  event.stopPropagation();
  const blocks = pieces.flatMap((piece, index) => {
    if (index % 2) return blockOfShortcode(piece);
    return piece.trim() ? wp.blocks.pasteHandler({ plainText: piece.trim(), mode: 'BLOCKS' }) : [];
  });
  const { clientId, attributes } = selected;
  const { insertBlocks, replaceBlocks } = wp.data.dispatch('core/block-editor');
  if (!attributes.content?.length) return replaceBlocks(clientId, blocks);
  insertBlocks(blocks, editor.getBlockIndex(clientId) + 1, editor.getBlockRootClientId(clientId));
}

/** The canvas may be a frame, which comes and goes. Adding a listener again does nothing. */
export const takePastedShortcodes = () =>
  wp.data.subscribe(() => {
    const canvas = document.querySelector<HTMLIFrameElement>('iframe[name="editor-canvas"]');
    (canvas?.contentWindow ?? window).addEventListener('paste', onPaste, true);
  });
