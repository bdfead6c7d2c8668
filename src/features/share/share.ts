import { emit } from '../../page/emit.js';

/** What became of a result that the system's share sheet did not take. */
export type Shared = { how: 'copied' } | { how: 'selectable'; text: string };

const LONGEST_TRAIL = 40;
const TRAIL_WIDTH = 10;

/** Never with a query or fragment, which may identify the reader, unless the page itself says so. */
function addressOf(document: Document) {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i]')?.href;
  const { protocol, host, pathname } = new URL(document.URL);
  const own = `${protocol}//${host}${pathname}`;
  return [canonical, own].find((address) => address?.startsWith('http'));
}

/** In rows, and cut short where a run was very long. */
export function writeTrail(trail: string[]) {
  const shown = trail.slice(0, LONGEST_TRAIL);
  const rows = shown.map((symbol, at) => (at && at % TRAIL_WIDTH === 0 ? `\n${symbol}` : symbol));
  return rows.join('') + (trail.length > LONGEST_TRAIL ? '…' : '');
}

/** Offers the lines and the page's address to the page, the share sheet, then the clipboard. */
export async function share(element: HTMLElement, lines: string[]): Promise<Shared | undefined> {
  const detail = {
    game: element.localName,
    elementId: element.id || null,
    text: [...lines, addressOf(element.ownerDocument)].filter(Boolean).join('\n'),
  };
  if (!emit(element, 'game-share', detail)) return undefined;
  const text = `${detail.text}`;
  const { navigator } = element.ownerDocument.defaultView ?? window;
  try {
    await navigator.share({ text });
    return undefined;
  } catch (error) {
    // The player closed the sheet, or it is still open. Else there is none, or it is forbidden.
    if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return undefined;
  }
  try {
    await navigator.clipboard.writeText(text);
    return { how: 'copied' };
  } catch {
    return { how: 'selectable', text };
  }
}
