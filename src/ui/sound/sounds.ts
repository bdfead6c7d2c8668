/** Semitones above middle C. All are of C major, so any two cues sound well together. */
const TUNES = {
  turn: [7],
  place: [12],
  match: [12, 16],
  miss: [2, -3],
  round: [7, 12, 16],
  win: [0, 4, 7, 12, 16],
  record: [0, 4, 7, 12, 16, 19, 24],
};

/** A tune, or one longer note in hertz. */
export type Cue = keyof typeof TUNES | number;

const MIDDLE_C_HERTZ = 261.63;
const STEP_SECONDS = 0.085;
const ATTACK_SECONDS = 0.008;
const TAP = { seconds: 0.12, volume: 0.08 };
const TUNE = { seconds: 0.3, volume: 0.1 };
const NOTE = { seconds: 0.45, volume: 0.2 };

const ignore = () => {};

/** Short, soft sounds. Audio that is missing or blocked is passed over: play never waits for it. */
export class Sounds {
  #audio: AudioContext | undefined;
  #sounding: OscillatorNode[] = [];

  /** Browsers allow sound only once this has been called during a player's gesture. */
  unlock() {
    try {
      (this.#audio ??= new AudioContext()).resume().catch(ignore);
    } catch {
      // No audio here.
    }
  }

  play(cue: Cue) {
    this.stop();
    this.unlock();
    if (!this.#audio) return;
    if (typeof cue === 'number') return this.#sound(cue, 0, NOTE);
    const tune = TUNES[cue];
    tune.forEach((semitones, step) => {
      const hertz = MIDDLE_C_HERTZ * 2 ** (semitones / 12);
      this.#sound(hertz, step * STEP_SECONDS, tune.length > 1 ? TUNE : TAP);
    });
  }

  stop() {
    for (const tone of this.#sounding.splice(0)) tone.stop();
  }

  close() {
    this.stop();
    this.#audio?.close().catch(ignore);
    this.#audio = undefined;
  }

  #sound(hertz: number, delay: number, { seconds, volume }: typeof NOTE) {
    const audio = this.#audio!;
    const [tone, level] = [audio.createOscillator(), audio.createGain()];
    const start = audio.currentTime + delay;
    tone.type = 'triangle';
    tone.frequency.value = hertz;
    // A note that began at full volume would click.
    level.gain.setValueAtTime(0.001, start);
    level.gain.exponentialRampToValueAtTime(volume, start + ATTACK_SECONDS);
    level.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(level);
    level.connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
    this.#sounding.push(tone);
  }
}
