import type { StoredKey } from './stored-key.js';
import { applyAll, now, replaces, type Edit } from './edit.js';
import { parseOrNull, textOf } from './json.js';

/** Any synchronous key-value store, such as `localStorage`. */
export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> & {
  /** @internal Set by a course package, which is one place whatever its path. */
  isOnePlace?: boolean;
};

/** More than a page makes to one key before it hears of another tab's write. */
const MOST_WRITES = 8;

/** Edits that this page made to the text `from`. */
interface Write {
  edits: Edit[];
  from: string | null;
  at: number;
}

/** This page's latest writes to a key, one upon the other, and the text that they left. */
export interface Written {
  writes: Write[];
  to: string | null;
}

/** Reads and edits stored values. An edit that the store does not take waits for the next one. */
export class GuardedStore {
  #open: () => Store;
  #prefix: string;
  #unsaved: Edit[] = [];
  #lastSeen = new Map<string, { text: string | null; value: object }>();
  #written = new Map<string, Written>();

  /** `open` is a function because merely reading `localStorage` throws in a sandboxed frame. */
  constructor(open: () => Store, namespace: string | null) {
    this.#open = open;
    this.#prefix = namespace ? `${namespace}:` : '';
  }

  /** Where the store fails, what it last held. Either way with the edits that wait. */
  read<Value extends object>(key: StoredKey<Value>): Value {
    const stored = (this.#load(key) ?? this.#lastSeen.get(key.name))?.value ?? key.clean(null);
    return applyAll(this.#waitingFor(key), stored) as Value;
  }

  /** Also tries again whatever waits. False where the store did not take these edits. */
  write(edits: Edit[]): boolean {
    const isReplaced = (earlier: Edit) => edits.some((edit) => replaces(edit, earlier));
    this.#unsaved = [...this.#unsaved.filter((edit) => !isReplaced(edit)), ...edits];
    const keys = new Map(this.#unsaved.map(({ key }) => [key.name, key]));
    for (const key of keys.values()) this.#flush(key);
    return !edits.some((edit) => this.#unsaved.includes(edit));
  }

  /** This page's latest writes to a key, by the name that the store knows it under. */
  writtenTo(name: string) {
    return this.#written.get(name);
  }

  /** Changes the value that those writes left, unless the store holds another by now. */
  amend(written: Written, key: StoredKey, change: (ours: object) => object) {
    const ours = this.#load(key);
    if (ours?.text !== written.to || !this.#save(key, change(ours.value))) return;
    written.to = this.#lastSeen.get(key.name)!.text;
  }

  /** Drops all that only this page knows. */
  forget() {
    this.#unsaved = [];
    this.#lastSeen.clear();
    this.#written.clear();
  }

  #waitingFor({ name }: StoredKey) {
    return this.#unsaved.filter(({ key }) => key.name === name);
  }

  /** Reads first, so that other tabs lose nothing, and never writes over what it could not read. */
  #flush(key: StoredKey) {
    const edits = this.#waitingFor(key);
    const before = this.#load(key);
    if (!before || !this.#save(key, applyAll(edits, before.value))) return;
    this.#unsaved = this.#unsaved.filter((edit) => !edits.includes(edit));

    const last = this.#written.get(this.#prefix + key.name);
    const earlier = last?.to === before.text ? last.writes.slice(1 - MOST_WRITES) : [];
    this.#written.set(this.#prefix + key.name, {
      writes: [...earlier, { edits, from: before.text, at: now() }],
      to: this.#lastSeen.get(key.name)!.text,
    });
  }

  /** Undefined where the store cannot be read. */
  #load(key: StoredKey) {
    let text;
    try {
      text = this.#open().getItem(this.#prefix + key.name) ?? null;
    } catch {
      return undefined;
    }
    if (this.#lastSeen.get(key.name)?.text !== text) {
      this.#lastSeen.set(key.name, { text, value: key.clean(parseOrNull(text)) });
    }
    return this.#lastSeen.get(key.name);
  }

  #save({ name }: StoredKey, value: object) {
    const text = textOf(value);
    if (text === this.#lastSeen.get(name)?.text) return true;
    try {
      if (text) this.#open().setItem(this.#prefix + name, text);
      else this.#open().removeItem(this.#prefix + name);
    } catch {
      return false;
    }
    this.#lastSeen.set(name, { text, value });
    return true;
  }
}
