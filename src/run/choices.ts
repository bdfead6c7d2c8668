/** By option: the player's value, and the page's value that it overrules. */
export type Chosen = Record<string, [chosen: unknown, overruled: unknown]>;

/** What the player chose in the game. Each choice holds until the page changes that option. */
export class Choices<Host> {
  /** Plain JSON, replaced and never altered, so that it can be kept with a run. */
  all: Chosen = {};
  #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  get<Name extends keyof Host & string>(name: Name): Host[Name] {
    const choice = this.all[name];
    return choice && choice[1] === this.#host[name] ? (choice[0] as Host[Name]) : this.#host[name];
  }

  set<Name extends keyof Host & string>(name: Name, chosen: Host[Name]) {
    this.all = { ...this.all, [name]: [chosen, this.#host[name]] };
  }

  /** The player's values alone, to be stored. */
  get values() {
    return Object.fromEntries(Object.entries(this.all).map(([name, [chosen]]) => [name, chosen]));
  }

  /** Stored values, as choices over the page's options as they are now. */
  from(values: Record<string, unknown>): Chosen {
    const over = (name: string) => [values[name], this.#host[name as keyof Host]];
    return Object.fromEntries(
      Object.keys(values ?? {}).map((name) => [name, over(name)]),
    ) as Chosen;
  }

  /** Or a choice would come back when the page went back to the value that it overruled. */
  dropOutdated() {
    const holds = ([name, [, overruled]]: [string, Chosen[string]]) =>
      overruled === this.#host[name as keyof Host];
    this.all = Object.fromEntries(Object.entries(this.all).filter(holds));
  }
}
