interface Alarm {
  at: number;
  timeout?: ReturnType<typeof setTimeout>;
}

/** Active time: milliseconds that pass only while the clock runs. It starts paused. */
export class Clock {
  #banked = 0;
  #runningSince: number | undefined;
  #alarms = new Map<() => void, Alarm>();

  get running() {
    return this.#runningSince !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.set(this.now(), running);
  }

  set(time: number, running = this.running) {
    this.#banked = time;
    this.#runningSince = running ? performance.now() : undefined;
    for (const [ring, alarm] of this.#alarms) this.#wind(ring, alarm);
  }

  now() {
    const since = this.#runningSince;
    return this.#banked + (since === undefined ? 0 : performance.now() - since);
  }

  /** Calls `ring` once at active time `at`, in place of its earlier alarm. Undefined cancels. */
  setAlarm(ring: () => void, at: number | undefined) {
    const earlier = this.#alarms.get(ring);
    if (earlier?.at === at) return;
    clearTimeout(earlier?.timeout);
    this.#alarms.delete(ring);
    if (at === undefined) return;
    const alarm = { at };
    this.#alarms.set(ring, alarm);
    this.#wind(ring, alarm);
  }

  #wind(ring: () => void, alarm: Alarm) {
    clearTimeout(alarm.timeout);
    if (!this.running) return;
    alarm.timeout = setTimeout(
      () => {
        this.#alarms.delete(ring);
        // A timeout can fire a fraction early, and nothing may seem to happen before it was due.
        // Set, not added to: a sum can round to just short of the deadline.
        this.#banked = Math.max(alarm.at, this.now());
        this.#runningSince = performance.now();
        ring();
      },
      Math.round(alarm.at - this.now()),
    );
  }
}
