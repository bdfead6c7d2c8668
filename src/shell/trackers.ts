import { isAllowed } from '../runtime/page/consent.js';
import { withLaterCode } from '../runtime/page/later-code.js';
import type { OwnSettings, Settings } from '../runtime/page/settings.js';
import { TRACKERS, type TrackerName } from './definition.js';
import { track } from './later.js';

const TRACKER_NAMES = Object.keys(TRACKERS) as TrackerName[];
const NONE = 'none';

/** A shell's trackers join those of the shells above, so that each hears of a play once. */
export function tracking(own: string | null | undefined, above?: Settings): OwnSettings {
  const named = [...(own?.split(' ') ?? []), ...(above?.trackers ?? [])];
  const trackers = own === NONE ? [] : TRACKER_NAMES.filter((name) => named.includes(name));
  return {
    trackers,
    // A copy, since the page's listeners could alter the detail before the code is here.
    track(type, { ...detail }) {
      if (!trackers.length || !isAllowed('analytics')) return;
      withLaterCode(() => isAllowed('analytics') && track(trackers, type, detail));
    },
  };
}
