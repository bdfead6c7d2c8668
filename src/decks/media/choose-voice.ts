// Which of a device's voices reads a language best.

/** Apple's sound effects, which its systems list first among the English voices. */
const JOKE =
  /^(Albert|(Bad|Good) News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Hysterical|Jester|(Pipe )?Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Apple's robotic characters, which come in many languages and are better than silence. */
const CHARACTER = /^(Eddy|Flo|Fred|Grand[mp]a|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;
/** A Mac translates the jokes' names, and never that of its plain American voice. */
const PLAIN = /^Samantha\b/;

/** Android writes `es_ES` and `zh_CN_#Hans`, and Firefox there `spa-ES-f000`. */
const TAG = /^([a-z]{2,3})(-[a-z]{4}\b)?(-[a-z]{2}\b|-\d{3}\b)?(?:-#([a-z]{4}))?\b/i;

/** The language that is spoken, with its likeliest script and region. */
function accentOf(tag: string) {
  const [, written, script = '', region = '', scriptAfter] = TAG.exec(tag.replace(/_/g, '-')) ?? [];
  if (!written) return undefined;
  const locale = new Intl.Locale(written + script + region, { script: scriptAfter }).maximize();
  const isCantonese = locale.language === 'zh' && /HK|MO/.test(locale.region!);
  const language = isCantonese ? 'yue' : locale.language.replace(/^n[on]$/, 'nb');
  return { language, script: locale.script, region: locale.region };
}

/** Only a voice on the device: any other would send the text to a server. */
export function chooseVoice(voices: SpeechSynthesisVoice[], lang: string) {
  const wanted = accentOf(lang);
  const ranked = voices.flatMap((voice) => {
    const accent = voice.localService && !JOKE.test(voice.name) && accentOf(voice.lang);
    if (!accent || accent.language !== wanted?.language) return [];
    const merits = [
      !CHARACTER.test(voice.name),
      accent.script === wanted.script,
      accent.region === wanted.region,
      voice.default,
      PLAIN.test(voice.name),
    ];
    // Each merit outweighs all that follow it.
    return { voice, rank: Number(merits.map((isMet) => (isMet ? 1 : 0)).join('')) };
  });
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.voice;
}
