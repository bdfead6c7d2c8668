import type { ReactiveController, ReactiveElement } from 'lit';
import { warnOnce } from '../../page/dom.js';
import type { Clock } from '../../run/clock.js';
import type { Face } from '../faces.js';
import { fetchRecording, releaseRecording } from './recording.js';

const LONGEST_WAIT_MS = 10_000;

type Kind = 'src' | 'audio';

interface File {
  kind: Kind;
  node: HTMLImageElement | HTMLAudioElement;
  /** A late one stays out of its run even if it arrives, so that no remembered card changes. */
  status: 'awaited' | 'ready' | 'failed' | 'late';
  hasArrived?: boolean;
}

/** Fetches the pictures and recordings of one deal, and holds them at hand. No part of a run. */
export class Files implements ReactiveController {
  #host: ReactiveElement;
  #clock: Clock;
  #faces: Face[] = [];
  #held = new Map<string, File>();
  /** Files that took too long once, and hold up no later deal. */
  #slow = new Set<string>();

  constructor(host: ReactiveElement, clock: Clock) {
    this.#host = host;
    this.#clock = clock;
    host.addController(this);
  }

  /** The kind of file that play waits for, if any. */
  get awaited() {
    return [...this.#held.values()].find(({ status }) => status === 'awaited')?.kind;
  }

  pictureOf(face: Face) {
    return this.#ready(face, 'src') as HTMLImageElement | undefined;
  }

  recordingOf(face: Face) {
    return this.#ready(face, 'audio') as HTMLAudioElement | undefined;
  }

  /** Lets go of all but the files of these faces, and fetches those that are missing. */
  hold(faces: Face[]) {
    this.#faces = faces;
    const earlier = this.#held;
    this.#held = new Map();
    for (const kind of ['src', 'audio'] as const) {
      for (const { [kind]: address } of this.#host.isConnected ? faces : []) {
        const key = kind + address;
        if (!address || this.#held.has(key)) continue;
        const known = earlier.get(key);
        const file = known && known.status !== 'failed' ? known : this.#fetch(kind, address);
        if (file.hasArrived) file.status = 'ready';
        this.#held.set(key, file);
      }
    }
    for (const [key, file] of earlier) {
      const isUnwanted = file.kind === 'audio' && this.#held.get(key) !== file;
      if (isUnwanted) releaseRecording(file.node as HTMLAudioElement);
    }
    const deadline = this.#clock.now() + LONGEST_WAIT_MS;
    this.#clock.setAlarm(this.#stopWaiting, this.awaited && deadline);
  }

  hostConnected() {
    if (!this.#held.size) this.hold(this.#faces);
  }

  hostDisconnected() {
    // A move within the page is over by then.
    queueMicrotask(() => this.#host.isConnected || this.hold(this.#faces));
  }

  #ready(face: Face, kind: Kind) {
    const file = this.#held.get(kind + face[kind]);
    return file?.status === 'ready' ? file.node : undefined;
  }

  #fetch(kind: Kind, address: string) {
    const { ownerDocument } = this.#host;
    const settle = (hasArrived: boolean) => {
      file.hasArrived = hasArrived;
      if (!hasArrived && kind === 'audio') this.#warnOf(address);
      if (hasArrived && file.status !== 'awaited') return;
      file.status = hasArrived ? 'ready' : 'failed';
      if (this.awaited) return;
      this.#clock.setAlarm(this.#stopWaiting, undefined);
      this.#host.requestUpdate();
    };
    const node = (kind === 'src' ? fetchPicture : fetchRecording)(ownerDocument, address, settle);
    const file: File = { kind, node, status: this.#slow.has(kind + address) ? 'late' : 'awaited' };
    return file;
  }

  #warnOf(address: string) {
    warnOnce(
      this,
      `The recording "${address.slice(0, 200)}" cannot be played. Its card stays silent.`,
    );
  }

  #stopWaiting = () => {
    for (const [key, file] of this.#held) {
      if (file.status !== 'awaited') continue;
      file.status = 'late';
      this.#slow.add(key);
    }
    this.#host.requestUpdate();
  };
}

/** A copy, because decode() never settles on a lazy picture that is not rendered. */
function fetchPicture(document: Document, src: string, settle: (hasArrived: boolean) => void) {
  const picture = Object.assign(document.createElement('img'), { src });
  picture.decode().then(
    () => settle(true),
    () => settle(false),
  );
  return picture;
}
