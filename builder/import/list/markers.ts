// The numbers and bullets of a typed list. In a cell, the same marks are the author's words.
import { quote } from '../../wording.ts';
import { areCells, guessSeparator } from './guess-separator.ts';
import type { Steps } from './steps.ts';
import type { RawLine } from './types.ts';

/** "1.", "2)", "(3)", "a)" or a bullet. "1.5" and "-ing" are words, and so is the "o" of "o gato". */
const MARKER =
  /^\s*(?:\(?(\d{1,4})[.)](?:\s+|(?=\p{L}))|\(?([a-z])[.)]\s+|[-–—*+]\s+|o(?:\t|\s\s)\s*|[•◦▪▫●○■‣·・\uf0b7]\s*)(?=\S)/u;
const SIGNED_NUMBER = /^\s*[-–—+] \d/;

/** Where a marker stands in its count, from 1. Not a number for a bullet. */
const placeOf = ([, digits, letter = '']: RegExpExecArray) =>
  digits ? Number(digits) : parseInt(letter, 36) - 9;

/** A list counts up or has bullets. "3. Oktober", "p. ex." and "– 4" only begin like one. */
function isList(markers: RegExpExecArray[]): boolean {
  const places = markers.map(placeOf);
  const fitting = places.filter((place, at) =>
    Number.isNaN(place)
      ? !SIGNED_NUMBER.test(markers[at]!.input)
      : place === 1 || places[at - 1] === place - 1 || places[at + 1] === place + 1,
  );
  return fitting.length > markers.length / 2;
}

/** Takes numbering and bullets off. A line with none then stands out. */
export function withoutMarkers(
  lines: RawLine[],
  steps: Steps,
): (RawLine & { standsOut?: boolean })[] {
  const markers = lines.map(({ text }) => MARKER.exec(text)).filter((marker) => !!marker);
  if (markers.length <= lines.length / 2) return lines;
  const unmarked = lines.map((line) => ({
    ...line,
    text: line.text.replace(MARKER, ''),
    standsOut: !MARKER.test(line.text),
  }));
  const { separator } = guessSeparator(unmarked);
  // In "1.<tab>first" the numbers are the faces.
  if (separator === 'none' && areCells(lines, 'tab')) return lines;

  const sample = quote(markers[0]![0].trim());
  const isTyped = !areCells(unmarked, separator);
  const isSure = isTyped && isList(markers);
  const doubt = `The lines begin with marks such as ${sample}, which may be part of the cards.`;
  const label = `Remove the numbers or bullets, such as ${sample}`;
  return steps.offer('markers', label, isSure, isTyped && !isSure ? doubt : undefined)
    ? unmarked
    : lines;
}
