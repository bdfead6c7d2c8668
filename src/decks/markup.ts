// Reads a deck from a table, a list or pictures, as editors save them. Copies no markup.
import { PICTURE } from '../page/dom.js';
import { cleanValue } from '../core/options.js';
import type { DeckFace, Row } from './check.js';
import { textOf } from './text.js';

const LAZY_SOURCES = ['data-src', 'data-lazy-src', 'data-original', 'src'];

const within = (root: Element, selector: string) =>
  root.matches(selector) ? [root] : [...root.querySelectorAll(selector)];

const picturesIn = (root: Element) => within(root, PICTURE) as HTMLImageElement[];

const recordingsIn = (root: Element) => within(root, 'audio') as HTMLAudioElement[];

/** For a template's document. A `<base>` in it would offend a Content Security Policy. */
const bases = new WeakMap<Document, string>();

/** In full, so that a lazy-loader's later swap does not look like another deck. */
function inFull(given: string, { ownerDocument, baseURI }: Element) {
  const base = bases.get(ownerDocument) ?? baseURI;
  return given && URL.canParse(given, base) ? new URL(given, base).href : given;
}

const firstOf = (element: Element, attributes: string[]) =>
  attributes.map((name) => cleanValue(element.getAttribute(name))).find(Boolean);

const addressOf = (picture: HTMLImageElement) =>
  inFull(firstOf(picture, LAZY_SOURCES) ?? cleanValue(picture.srcset).split(/,?\s/)[0]!, picture);

/** Its own address, else that of the first `<source>` that this browser may be able to play. */
function addressOfRecording(audio: HTMLAudioElement) {
  const sources = [...audio.querySelectorAll('source')];
  const playable = sources.find(({ type }) => !type || audio.canPlayType(type)) ?? sources[0];
  const given = firstOf(audio, LAZY_SOURCES) ?? (playable && firstOf(playable, LAZY_SOURCES));
  return inFull(given ?? '', audio);
}

/** Null where a formula cannot be read. */
function faceOf(holder: Element | undefined, deck: Element): DeckFace | null | undefined {
  if (!holder) return undefined;
  const text = textOf(holder);
  const [[picture], [recording]] = [picturesIn(holder), recordingsIn(holder)];
  const src = picture && addressOf(picture);
  const audio = recording && addressOfRecording(recording);
  if (src) return { src, alt: picture.alt || (text ?? ''), audio };
  if (text === null) return null;
  if (!text) return audio ? { audio, alt: firstOf(recording, ['aria-label', 'title']) } : undefined;
  const inner = holder.querySelector('[lang]');
  const marked = inner && textOf(inner) === text ? inner : holder.closest('[lang]');
  // A language from outside the deck is the page's, and may change without a new deal.
  const lang = deck.contains(marked) ? cleanValue(marked!.getAttribute('lang')) : '';
  return { text, lang, audio };
}

const isHeading = (row: HTMLTableRowElement) =>
  row.parentElement!.localName === 'thead' ||
  [...row.cells].every((cell) => cell.localName === 'th');

/** The elements that hold each row's faces and note. One element stands for both. */
function holdersOf(deck: Element): (Element | undefined)[][] {
  const [list] = within(deck, 'table,dl,ul,ol');
  if (!list) {
    const pictures = picturesIn(deck);
    return (pictures.length ? pictures : recordingsIn(deck)).map((holder) => [holder]);
  }
  if (list.localName === 'table') {
    const rows = [...(list as HTMLTableElement).rows];
    const cellsOf = (row: HTMLTableRowElement) => (isHeading(row) ? [] : [...row.cells]);
    const hasOneColumn = rows.every((row) => cellsOf(row).length < 2);
    return rows.map(cellsOf).map(([a, b, note]) => (hasOneColumn ? [a] : [a, b, note]));
  }
  if (list.localName !== 'dl') return within(deck, 'li').map((item) => [item]);
  const entries = within(deck, 'dt,dd');
  const definitionAfter = (index: number) =>
    entries[index + 1]?.localName === 'dd' ? entries[index + 1] : undefined;
  return entries.flatMap((entry, index) =>
    entry.localName === 'dt' ? [[entry, definitionAfter(index)]] : [],
  );
}

/** A template's content, in a document that fetches nothing and knows the page's address. */
function contentOf(child: Element) {
  if (child.localName !== 'template') return child;
  const inert = child.ownerDocument.implementation.createHTMLDocument();
  const deck = inert.createElement('div');
  deck.append(inert.importNode((child as HTMLTemplateElement).content, true));
  if (child.hasAttribute('lang')) deck.lang = child.getAttribute('lang')!;
  bases.set(inert, child.baseURI);
  return deck;
}

export function rowsOfMarkup(child: Element): Row[] {
  const deck = contentOf(child);
  return holdersOf(deck).flatMap((holders, index) => {
    const faces = holders.slice(0, 2).map((holder) => faceOf(holder, deck));
    if (faces.every((face) => face === undefined)) return [];
    const note = holders[2] && textOf(holders[2]);
    const fault = faces.includes(null) ? 'formula' : note === null ? 'note-formula' : undefined;
    return { number: index + 1, faces: [faces[0], faces.at(-1), note], fault };
  });
}
