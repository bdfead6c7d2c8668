// Each column's language, and how its words will sound.
import { html, nothing } from 'lit';
import { Speech } from '../../../src/decks/media/speech.ts';
import { CARD_LANGUAGES, languageName } from '../../import/list/card-languages.ts';
import { LANGUAGE_SETTINGS } from '../../import/source.ts';
import type { Store } from '../../project/store.ts';
import type { Face } from '../../project/types.ts';
import { quote } from '../../wording.ts';
import { select } from '../fields.ts';
import { PLAY_ICON } from '../icons.ts';

const labelled = (code: string): [string, string] => [code, languageName(code)];
const LANGUAGES = CARD_LANGUAGES.map(labelled).sort((a, b) => a[1].localeCompare(b[1]));
const COLUMNS = ['the cards', 'their matches'];

const isWritten = ({ text, picture, soundOnly }: Face) => !!text && !picture && !soundOnly;
/** A recording is played in place of a voice. */
const isSpoken = (face: Face) => isWritten(face) && !face.audio;

const firstCard = ({ project }: Store, side: number, fits: (face: Face) => boolean) =>
  project.rows.find(({ faces }) => fits(faces[side]!))?.faces[side];

/** Names the columns whose words would go to the wrong voice. */
export function speechWarning(store: Store): string | undefined {
  const unnamed = COLUMNS.filter(
    (_, side) => !store.settings[LANGUAGE_SETTINGS[side]!] && firstCard(store, side, isSpoken),
  );
  if (!unnamed.length) return undefined;
  return `Name the language of ${unnamed.join(' and of ')}, or they are read in the game’s language.`;
}

let speech: Speech | undefined;
let stopSpeaking: (() => void) | undefined;

function hearButton(store: Store, word: string, lang: string) {
  const voices = (speech ??= new Speech((missing) => {
    const text = `This device has no voice for ${languageName(missing)}. A player’s may have one.`;
    store.say({ level: 'check', text });
  }));
  const hear = () => {
    stopSpeaking?.();
    stopSpeaking = voices.say(word, lang);
  };
  return html`<button class="link hear" @click=${hear}>${PLAY_ICON} Hear ${quote(word)}</button>`;
}

function languageField(store: Store, side: number) {
  if (!firstCard(store, side, isWritten)) return nothing;
  const name = LANGUAGE_SETTINGS[side]!;
  const code = store.settings[name];
  const unlisted: [string, string][] = !code || CARD_LANGUAGES.includes(code) ? [] : [[code, code]];
  const spoken = store.settings.speak === 'on' && firstCard(store, side, isSpoken);
  return html`<div>
    ${select(
      name,
      { label: `Language of ${COLUMNS[side]}` },
      [['', 'Not stated'], ...unlisted, ...LANGUAGES],
      code,
      (chosen) => store.set({ [name]: chosen }),
    )}
    ${spoken ? hearButton(store, spoken.text, code || store.settings.lang || 'en') : nothing}
  </div>`;
}

/** A column of pictures or sounds has no words, and so no field. */
export const languageFields = (store: Store) =>
  html`<div class="fields">${COLUMNS.map((_, side) => languageField(store, side))}</div>`;
