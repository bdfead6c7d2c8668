// Values on their way to the platform. Moodle sends only what differs from the last commit, even
// where that commit failed. So to send a value again, a near one is committed in between.
import type { Platform } from './platform.ts';

/** Differs from the value, and does little harm if it is the last to arrive. */
function nearValue(name: string, value: string) {
  if (name.endsWith('status')) return 'incomplete';
  if (name.endsWith('.raw')) return Math.abs(+value - 0.01).toFixed(2);
  if (name.endsWith('.id')) return `${value}~`;
  return name === 'cmi.suspend_data' ? `${value} ` : '';
}

export class Outbox {
  #platform: Platform;
  #isOnline: () => boolean;
  #unconfirmed = new Map<string, string>();
  #refused = new Set<string>();
  /** Whether the platform may believe that it has sent what is unconfirmed. */
  #isInDoubt = false;

  constructor(platform: Platform, isOnline: () => boolean) {
    this.#platform = platform;
    this.#isOnline = isOnline;
  }

  get isEmpty() {
    return !this.#unconfirmed.size;
  }

  /** Whether the platform has taken the latest value, as far as it tells. */
  hasDelivered(name: string) {
    return !this.#unconfirmed.has(name) && !this.#refused.has(name);
  }

  put(name: string, value: string) {
    this.#unconfirmed.set(name, value);
    if (this.#platform.set(name, value)) this.#refused.delete(name);
    else this.#refused.add(name);
  }

  /** For a value that was put before: it travels with the next commit, though it is the same. */
  repeat(name: string, value: string) {
    this.put(name, value);
    this.#isInDoubt = true;
  }

  commit() {
    // With no connection Moodle still answers "true".
    const isOnline = this.#isOnline();
    if (isOnline && this.#isInDoubt) this.#makeUnsent();
    const isTaken = this.#platform.commit();
    this.#isInDoubt = !isOnline;
    if (!isOnline) return;
    if (isTaken) this.#unconfirmed.clear();
    // At once, since the next commit may be the one of a page that is closing.
    else this.#makeUnsent();
  }

  #makeUnsent() {
    if (this.isEmpty) return;
    for (const [name, value] of this.#unconfirmed) this.#platform.set(name, nearValue(name, value));
    this.#platform.commit();
    for (const [name, value] of this.#unconfirmed) this.#platform.set(name, value);
  }
}
