import { chooseVoice } from './choose-voice.js';

const VOICES_WAIT_MS = 1000;

/** Reads text aloud, in its own language or not at all. */
export class Speech {
  /** Missing in Android's WebView. */
  #synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  #hasNoVoice: (lang: string) => void;

  /** `hasNoVoice` hears of each text that stays unspoken. */
  constructor(hasNoVoice: (lang: string) => void) {
    this.#hasNoVoice = hasNoVoice;
    // Voices load only once they are asked for, and the first card must be spoken within its tap.
    this.#synthesis?.getVoices();
  }

  /** Returns what stops it, or nothing where it is known at once that there is no voice. */
  say(text: string, lang: string) {
    const synthesis = this.#synthesis;
    if (!synthesis || synthesis.getVoices().length) return this.#speak(text, lang);
    let stopSpeaking: (() => void) | undefined;
    const stopWaiting = () => {
      clearTimeout(timeout);
      synthesis.removeEventListener('voiceschanged', speak);
    };
    const speak = () => {
      stopWaiting();
      stopSpeaking = this.#speak(text, lang);
    };
    const timeout = setTimeout(speak, VOICES_WAIT_MS);
    synthesis.addEventListener('voiceschanged', speak);
    return () => {
      stopWaiting();
      stopSpeaking?.();
    };
  }

  #speak(text: string, lang: string) {
    const synthesis = this.#synthesis;
    const voice = synthesis && chooseVoice(synthesis.getVoices(), lang);
    if (!voice) {
      this.#hasNoVoice(lang);
      return undefined;
    }
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    let isOver = false;
    utterance.onend = utterance.onerror = () => (isOver = true);
    synthesis.speak(utterance);
    // Cancelling silences the whole page, whose own speech may have followed.
    return () => void (isOver || synthesis.cancel());
  }
}
