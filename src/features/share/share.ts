import { emit } from '../../page/emit.js';

/** `offered` is to the system's share sheet, which may have been closed, or have no Copy. */
export interface Shared {
  how: 'offered' | 'copied' | 'selectable';
  text: string;
}

const navigatorOf = (element: Element) => (element.ownerDocument.defaultView ?? window).navigator;

export async function copy(element: Element, text: string): Promise<Shared> {
  try {
    await navigatorOf(element).clipboard.writeText(text);
    return { how: 'copied', text };
  } catch {
    return { how: 'selectable', text };
  }
}

/** Offers the text to the page, the share sheet, then the clipboard. */
export async function share(element: Element, offered: string): Promise<Shared | undefined> {
  const detail = { game: element.localName, elementId: element.id || null, text: offered };
  if (!emit(element, 'game-share', detail)) return undefined;
  const text = `${detail.text}`;
  try {
    await navigatorOf(element).share({ text });
  } catch (error) {
    // The player closed the sheet, or it is still open. Else there is none, or it is forbidden.
    if (!/^(Abort|InvalidState)Error$/.test((error as Error).name)) return copy(element, text);
  }
  return { how: 'offered', text };
}
