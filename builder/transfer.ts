import { siteAddress } from './site/files.ts';
import { openOffstage } from './offstage.ts';

const DOWNLOAD_GRACE_MS = 60_000;

/** One of this site's files. */
export async function fetchFile(file: string): Promise<Blob> {
  const response = await fetch(siteAddress(file)).catch(() => undefined);
  if (!response?.ok)
    throw new Error(`${file} could not be loaded. Check the connection and retry.`);
  return response.blob();
}

export const fetchText = async (file: string) => (await fetchFile(file)).text();

/** A site that is served over plain HTTP has no Clipboard API. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** Takes a promise, because Safari allows copying only before the click's first `await`. */
export async function copy(text: string | Promise<string>): Promise<string> {
  const type = 'text/plain';
  try {
    const blob = async () => new Blob([await text], { type });
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob() })]);
  } catch {
    if (!copyByCommand(await text))
      throw new Error('The browser refused. Select the text and copy it.');
  }
  return 'Copied.';
}

export function download(name: string, content: BlobPart, type: string): string {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  return `Saved as ${name}.`;
}

let printed: HTMLIFrameElement | undefined;

/** Opens the browser's print dialog for a page. Its frame stays, as some dialogs read it late. */
export async function print(page: string): Promise<string> {
  printed?.remove();
  printed = await openOffstage('To print', page);
  printed.contentWindow!.print();
  return '';
}
