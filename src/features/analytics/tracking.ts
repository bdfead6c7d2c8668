import { track } from './senders.js';
import { isAllowed } from '../../page/consent.js';
import type { OwnSettings, Settings } from '../../page/settings.js';
import { TRACKERS, type TrackerName } from '../../shell/definition.js';

const TRACKER_NAMES = Object.keys(TRACKERS) as TrackerName[];
const NONE = 'none';

/** A shell's trackers join those of the shells above, so that each hears of a play once. */
export function tracking(own: string | null | undefined, above?: Settings): OwnSettings {
  const named = [...(own?.split(' ') ?? []), ...(above?.trackers ?? [])];
  const trackers = own === NONE ? [] : TRACKER_NAMES.filter((name) => named.includes(name));
  return {
    trackers,
    track(type, detail) {
      if (trackers.length && isAllowed('analytics')) track(trackers, type, detail);
    },
  };
}
