import { keyNamesOf } from './key-names.js';
import { definedGames } from '../page/define.js';
import { pageElements, updateGames } from '../page/elements.js';
import { dropHeld } from './held-edits.js';
import { wipeStores } from './stores.js';

/** Deletes everything that the games keep, in every namespace, whatever the consent. */
export function clearRecords(): void {
  dropHeld(() => true);
  wipeStores(keyNamesOf(definedGames().values()));
  for (const one of pageElements) one.clearOwnStore?.();
  updateGames();
}
