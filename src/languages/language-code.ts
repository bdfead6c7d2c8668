/** The language of a tag, by today's code as Intl gives it: `pt` for `pt_BR`, `he` for `iw-IL`. */
export function languageCode(tag: string) {
  const written = /^\s*([a-z]{2,3})(?![a-z])/i.exec(tag)?.[1];
  return written && Intl.getCanonicalLocales(written)[0]!.split('-')[0];
}
