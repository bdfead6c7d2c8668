import { elementOptions } from '../core/definition.js';
import { anyText, choice, list } from '../core/options.js';
import { STEPS, TRACKERS } from '../features/analytics/names.js';

export const definition = {
  tag: 'game-shell' as const,
  options: {
    /** Where records are kept. `none` reads and writes nothing, and binds every shell inside. */
    storage: choice(
      { label: 'Keep records', rare: true },
      { local: 'On the device', session: 'Until the tab closes', none: 'Until the page closes' },
    ),
    /** Storage keys become `<namespace>:<key>`. */
    namespace: anyText({ label: 'Namespace', rare: true }),
    /** What a double Escape covers: each game's box, the whole page, or none of these games. */
    bossKey: choice(
      { label: 'Boss key', rare: true },
      { box: 'Covers the game', page: 'Covers the page', off: 'Off' },
    ),
    /** The page's trackers that hear of plays: any of `gtm ga4 plausible matomo umami`, or `none`. */
    analytics: list({ label: 'Analytics', rare: true }, { ...TRACKERS, none: 'None' }),
    /** What the trackers hear: any of `view start end share link`. The default is `start end`. */
    track: list({ label: 'Steps to count', rare: true }, STEPS),
    ...elementOptions,
  },
};
