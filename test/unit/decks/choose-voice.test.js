import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chooseVoice } from '../../../src/decks/media/choose-voice.ts';

/** Each case is the card's language, the device's voices by name, and the right one. */
const CASES = {
  'no joke voice': ['en', { Bells: 'en-US', Zarvox: 'en-US', Daniel: 'en-GB' }, 'Daniel'],
  'none under a translated name': ['en', { Bulles: 'en-US', Samantha: 'en-US' }, 'Samantha'],
  'silence before a joke': ['en', { 'Good News': 'en-US' }, undefined],
  'a plain voice before a character': ['de', { 'Flo (German)': 'de-DE', Anna: 'de-AT' }, 'Anna'],
  'a character before silence': ['fi', { Reed: 'fi-FI' }, 'Reed'],
  'a name that only begins like one': ['it', { Flo: 'it-IT', Floriana: 'it-IT' }, 'Floriana'],
  'the card’s region': ['pt-PT', { Luciana: 'pt-BR', Joana: 'pt-PT' }, 'Joana'],
  'Java’s spelling': ['zh-Hant', { Mainland: 'zh_CN_#Hans', Taiwan: 'zh_TW_#Hant' }, 'Taiwan'],
  'the card’s script': ['hi', { Latin: 'hi_IN_#Latn', Hindi: 'hi_IN' }, 'Hindi'],
  'three letters and a variant': ['de', { French: 'fra-FRA-f00', German: 'deu-DE-f000' }, 'German'],
  'Bokmål for Norwegian': ['no', { Alva: 'sv-SE', Henrik: 'nb-NO' }, 'Henrik'],
  'Norwegian for Bokmål': ['nb', { Norsk: 'no_NO' }, 'Norsk'],
  'no Cantonese for Mandarin': ['zh', { Cantonese: 'zh-HK' }, undefined],
  'Cantonese for Hong Kong': ['zh-HK', { Tingting: 'zh-CN', Yue: 'yue_HK_#Hant' }, 'Yue'],
  'none for a tag that is none': ['Spanish', { Mónica: 'es-ES', Odd: '' }, undefined],
};

describe('the voice for a card', () => {
  for (const [title, [lang, listed, right]] of Object.entries(CASES)) {
    it(title, () => {
      // Safari calls every voice the default.
      for (const isDefault of [false, true]) {
        const voices = Object.entries(listed).map(([name, tag]) => ({
          name,
          lang: tag,
          localService: true,
          default: isDefault,
        }));
        assert.equal(chooseVoice(voices, lang)?.name, right);
      }
    });
  }
});
