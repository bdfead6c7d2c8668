// An <audio> element plays a file from any origin, where Web Audio would need CORS headers.

/** May settle again, as failed, where a file turns out to be no sound. */
export function fetchRecording(
  document: Document,
  src: string,
  settle: (hasArrived: boolean) => void,
) {
  const audio = Object.assign(document.createElement('audio'), { preload: 'auto', src });
  // A browser that saves data suspends the download until the sound is played.
  audio.oncanplaythrough = audio.onsuspend = () => settle(true);
  audio.onerror = () => settle(false);
  audio.load();
  return audio;
}

/** Ends its download too. */
export function releaseRecording(audio: HTMLAudioElement) {
  audio.oncanplaythrough = audio.onsuspend = audio.onerror = null;
  audio.removeAttribute('src');
  audio.load();
}

/** Plays it from the start, and returns what stops it. */
export function playRecording(audio: HTMLAudioElement) {
  audio.currentTime = 0;
  // It is refused where the next card stops it before it has begun.
  audio.play().catch(() => {});
  return () => audio.pause();
}
