import { createContext } from '@lit/context';
import { Records } from '../storage/records.js';
import type { Destination } from '../storage/stores.js';
import { PAGE_CONSENT, isAllowed } from './consent.js';

export type Theme = 'auto' | 'light' | 'dark';
export type BossKey = 'box' | 'page' | 'off';

/** A shell, as the records that wait behind its `storage="none"` know it. */
export interface ConsentShell {
  settings: Settings;
}

/** What a shell gives the games and shells inside it. */
export interface Settings extends Destination {
  bossKey: BossKey;
  theme: Theme;
  trackers: readonly string[];
  /** The steps that they hear of, between spaces, where a shell names them. */
  track: string | undefined;
  /** The nearest shell that says `storage="none"`, and what the shells below it ask for. */
  held: { gate: ConsentShell; asked: OwnSettings } | undefined;
  /** Ask each time: the page's consent can change. */
  readonly records: Records;
}

export type OwnSettings = {
  [Key in Exclude<keyof Settings, 'records' | 'held'>]?: Settings[Key] | null;
};

const destinationOf = <Above extends OwnSettings>(own: OwnSettings, above: Above) => ({
  storage: own.storage ?? (above.storage as Above['storage']),
  namespace: own.namespace ?? (above.namespace as Above['namespace']),
  store: own.store ?? (above.store as Above['store']),
});

const DEFAULT: Destination = { storage: 'local', namespace: null, store: null };

/** `gate` is the shell whose own settings these are. */
export function createSettings(own: OwnSettings, above?: Settings, gate?: ConsentShell): Settings {
  const destination = destinationOf<Destination>(own, above ?? DEFAULT);
  // A site's consent rule binds every snippet that is pasted inside it.
  if (above?.storage === 'none') destination.storage = 'none';
  const held =
    own.storage === 'none'
      ? gate && { gate, asked: {} }
      : above?.held && { ...above.held, asked: destinationOf(own, above.held.asked) };

  const allowed: Records = new Records(
    destination,
    held && {
      gate: held.gate,
      destination: () => createSettings(held.asked, held.gate.settings).records,
    },
  );
  const refused =
    destination.storage === 'none'
      ? allowed
      : new Records(destination, { gate: PAGE_CONSENT, destination: () => allowed });
  return {
    ...destination,
    held,
    bossKey: own.bossKey ?? above?.bossKey ?? 'box',
    theme: (own.theme === 'auto' ? null : own.theme) ?? above?.theme ?? 'auto',
    trackers: own.trackers ?? [],
    track: own.track ?? above?.track,
    get records() {
      return isAllowed('storage') ? allowed : refused;
    },
  };
}

const tabSettings = new WeakMap<Settings, Settings>();

/** With `storage="session"`, under the same consent. A page's own `store` stays in force. */
export function settingsForTab(settings: Settings) {
  if (!tabSettings.has(settings)) {
    tabSettings.set(settings, createSettings({ storage: 'session' }, settings));
  }
  return tabSettings.get(settings)!;
}

/** The settings of a game that has no shell. */
export const NO_SHELL = createSettings({});

// Symbol.for, because two copies of this code can meet on one page.
export const settingsContext = createContext<Settings>(Symbol.for('memory-games.settings'));
