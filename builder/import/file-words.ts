// What a file's name says.
import { stemOf } from '../project/file-names.ts';

/** Names that a camera, a phone or a program gives, which say nothing of what the file holds. */
const GIVEN_BY_DEVICE = [
  /^(im(age|g)s?|photo|picture|scan|untitled|unnamed|download|(new )?recording)\P{L}*$/iu,
  // IMG_2041, DSC00012, 20240714_101500
  /^[a-z_-]{0,7}\d{4}/i,
  // A screenshot's date, and an id
  /\d{4}-?\d\d-?\d\d|^[\da-f]{8}-[\da-f]{4}-|[\da-f]{16}/i,
];

/** "ice_cream.jpg" says "ice cream". A hyphen may be part of the word. */
export const wordOf = (name: string) => stemOf(name).replaceAll('_', ' ').trim().normalize();

/** The word, where a person seems to have chosen it. */
export const chosenWordOf = (name: string) =>
  GIVEN_BY_DEVICE.some((pattern) => pattern.test(stemOf(name))) ? '' : wordOf(name);
