import { extensionOf, stemOf } from '../project/file-names.ts';
import { Refusal } from '../project/limits.ts';
import type { LocalFile } from '../project/types.ts';
import { quote } from '../wording.ts';

export const SOUND_TYPES: Record<string, string> = {
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  mp4: 'audio/mp4',
  aac: 'audio/aac',
  wav: 'audio/wav',
  ogg: 'audio/ogg',
  oga: 'audio/ogg',
  opus: 'audio/ogg',
  flac: 'audio/flac',
  weba: 'audio/webm',
  webm: 'audio/webm',
};

/** Recorders save a sound in these, and cameras a film. */
export const mayBeVideo = ({ name }: File) => ['mp4', 'webm'].includes(extensionOf(name));

export const IS_VIDEO = 'is a video, and a card takes a picture or a sound.';

async function hasPicture(file: File) {
  const video = Object.assign(document.createElement('video'), { preload: 'metadata' });
  await new Promise((resolve) => {
    video.onloadedmetadata = video.onerror = resolve;
    video.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(video.src);
  return video.videoWidth > 0;
}

/** The lowest that every browser takes, since only whether it decodes matters. */
const SAMPLE_RATE = 8000;

/** A sound is kept as it is, once this browser has shown that it can play it. */
export async function prepareSound(file: File): Promise<LocalFile> {
  if (mayBeVideo(file) && (await hasPicture(file))) {
    throw new Refusal(`${quote(file.name)} ${IS_VIDEO}`);
  }
  const bytes = await file.arrayBuffer();
  // Made before decoding, which takes the bytes away.
  const blob = new Blob([bytes], { type: SOUND_TYPES[extensionOf(file.name)] });
  await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes).catch(() => {
    throw new Refusal(
      `${quote(file.name)} is no sound that this browser can play. Save it as MP3.`,
    );
  });
  // A media library takes any .mp4 for a video.
  return { name: extensionOf(file.name) === 'mp4' ? `${stemOf(file.name)}.m4a` : file.name, blob };
}
