import { keyNamesOf } from '../core/key-names.js';
import { GAMES } from '../games/definitions.js';
import { members, updateGames } from '../runtime/page/members.js';
import { dropHeld } from '../runtime/storage/held-edits.js';
import { wipeStores } from '../runtime/storage/stores.js';

/** Deletes everything that the games keep, in every namespace, whatever the consent. */
export function clearRecords(): void {
  dropHeld(() => true);
  wipeStores(keyNamesOf(GAMES));
  for (const member of members) member.clearOwnStore?.();
  updateGames();
}
