// What every module entry exports besides its elements.
export type {
  GameErrorDetail,
  GameEventDetail,
  GameEventMap,
  GameShareDetail,
} from '../run/events.js';
export type { GameTrialDetail } from '../games/memory-test/rules/types.js';
export { addLocale, type Message } from '../languages/messages.js';
export { clearRecords } from '../storage/clear-records.js';
export type { Store } from '../storage/guarded-store.js';
