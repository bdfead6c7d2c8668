import { CARD_LANGUAGES, languageName } from './card-languages.ts';

/** Words that head columns, a meaning to a line. */
const COLUMN_WORDS = [
  'word words palabra palabras wort wörter mot mots palavra parola 単語 كلمة الكلمة',
  'term terms término begriff terme termo 用語',
  'vocabulary vocab vocabulario vokabel vokabeln vocabulaire vocabulário',
  'translation translations traducción übersetzung traduction tradução traduzione 訳 ترجمة الترجمة',
  'definition definitions definición définition definição 定義',
  'meaning meanings significado bedeutung sens signification 意味 معنى المعنى',
  'question questions pregunta frage pergunta 質問 سؤال',
  'answer answers respuesta antwort réponse resposta 答え جواب',
  'front anverso vorderseite recto frente',
  'back reverso rückseite verso',
  'picture image photo imagen bild imagem url',
  'country país land pays',
  'capital hauptstadt capitale',
  'date datum fecha data',
  'title titel titre título',
  'card karte carte carta tarjeta',
  ...'source target singular plural present past element symbol synonym opposite'.split(' '),
  ...'prompt match hint clue phrase reading kanji hanzi pinyin romaji name'.split(' '),
];
/** Names that `Intl.DisplayNames` does not give. */
const OTHER_NAMES = { mandarin: 'zh', farsi: 'fa', castellano: 'es', gaelic: 'gd', tagalog: 'tl' };
const NUMBERED_COLUMN =
  /^(col|column|columna|spalte|colonne|side|face|card|word|item|l)[ _]?[\dab]$/i;
/** What stands beside those in a heading, as in "In English" or "Word in French". */
const SMALL_WORDS = 'in en em auf the of de la le el das die der'.split(' ');
export const TITLE_WORDS =
  /\b(unit|lesson|week|chapter|unidad|lección|lektion|unité|leçon)\s*\d|\bvo[ck]ab/i;

export const fold = (word: string) => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

let meanings: Map<string, string> | undefined;

function listMeanings() {
  const names = CARD_LANGUAGES.flatMap((code) =>
    ['en', 'es', 'de', 'fr', 'pt', 'it', 'nl', 'ja', 'ar', code].map(
      (inLanguage) => [fold(languageName(code, inLanguage)), code] as const,
    ),
  );
  const words = COLUMN_WORDS.flatMap((line) =>
    line.split(' ').map((word) => [fold(word), line] as const),
  );
  return new Map([...words, ...names, ...Object.entries(OTHER_NAMES)]);
}

const wordsIn = (cell: string): string[] => fold(cell.slice(0, 100)).match(/\p{L}+/gu) ?? [];

/** What a short cell would mean as a heading, by any word of it: a language's code, or another key. */
export function mentionedMeaning(cell: string): string | undefined {
  if (NUMBERED_COLUMN.test(cell)) return cell;
  if (/^[A-Z]{2}$/.test(cell) && CARD_LANGUAGES.includes(fold(cell))) return fold(cell);
  const words = wordsIn(cell);
  if (words.length > 3) return undefined;
  const known = (meanings ??= listMeanings());
  const found = words.flatMap((word) => known.get(word) ?? []);
  return found.find((meaning) => CARD_LANGUAGES.includes(meaning)) ?? found[0];
}

/** The same, for a cell that says nothing else: "I speak English" heads no column. */
export function headingMeaning(cell: string): string | undefined {
  const meaning = mentionedMeaning(cell);
  if (!meaning) return undefined;
  const words = wordsIn(cell.replace(/\(.*/, '')).filter((word) => !SMALL_WORDS.includes(word));
  return words.length < 2 || words.every(mentionedMeaning) ? meaning : undefined;
}

export const headingLanguage = (cell: string) =>
  (!TITLE_WORDS.test(cell) && CARD_LANGUAGES.find((code) => code === mentionedMeaning(cell))) || '';
