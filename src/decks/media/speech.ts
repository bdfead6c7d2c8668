import { warnOnce } from '../../page/dom.js';

const VOICES_WAIT_MS = 1000;

/** With the likeliest region filled in. Android writes `es_ES`. */
function localeOf(lang: string) {
  try {
    return new Intl.Locale(lang.replace(/_/g, '-')).maximize();
  } catch {
    return undefined;
  }
}

/** Only a voice on the device: any other would send the text to a server. */
function voiceFor(voices: SpeechSynthesisVoice[], lang: string) {
  const wanted = localeOf(lang);
  const fitting = voices
    .filter((voice) => wanted && voice.localService)
    .filter((voice) => localeOf(voice.lang)?.language === wanted!.language)
    .sort((a, b) => +b.default - +a.default);
  return fitting.find((voice) => localeOf(voice.lang)!.region === wanted!.region) ?? fitting[0];
}

/** Reads text aloud, in its own language or not at all. */
export class Speech {
  /** Missing in Android's WebView. */
  #synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;

  constructor() {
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
    const voice = synthesis && voiceFor(synthesis.getVoices(), lang);
    if (!voice) {
      warnOnce(
        this,
        `speak: this device has no voice for lang="${lang}", so those cards stay silent.`,
      );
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
