import { extensionOf } from '../project/file-names.ts';
import { Refusal } from '../project/limits.ts';
import type { LocalFile } from '../project/types.ts';
import { quote } from '../wording.ts';

export const SOUND_TYPES: Record<string, string> = {
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  aac: 'audio/aac',
  wav: 'audio/wav',
  ogg: 'audio/ogg',
  oga: 'audio/ogg',
  opus: 'audio/ogg',
  flac: 'audio/flac',
  weba: 'audio/webm',
  webm: 'audio/webm',
};

/** The lowest that every browser takes, since only whether it decodes matters. */
const SAMPLE_RATE = 8000;

/** A sound is kept as it is, once this browser has shown that it can play it. */
export async function prepareSound(file: File): Promise<LocalFile> {
  const bytes = await file.arrayBuffer();
  // Made before decoding, which takes the bytes away.
  const blob = new Blob([bytes], { type: SOUND_TYPES[extensionOf(file.name)] });
  await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes).catch(() => {
    throw new Refusal(
      `${quote(file.name)} is no sound that this browser can play. Save it as MP3.`,
    );
  });
  return { name: file.name, blob };
}
