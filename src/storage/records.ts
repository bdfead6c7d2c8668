import { definedGames } from '../page/define.js';
import type { GameDefinition } from '../core/definition.js';
import type { Category } from '../core/game.js';
import { keyNamesOf } from './key-names.js';
import {
  HISTORY_LIMIT,
  isSameRow,
  isStandard,
  latestRuns,
  standardBests,
  differencesOf,
  variantBests,
  variantKey,
  type HistoryRow,
} from './bests.js';
import type { StoredKey } from './stored-key.js';
import { updateGames } from '../page/elements.js';
import { merging, now, type Edit } from './edit.js';
import type { GuardedStore } from './guarded-store.js';
import { addHeld, dropHeld, heldEdits, type HeldEdit, type Hold } from './held-edits.js';
import { memoryOf, storeAt, type Destination } from './stores.js';

/** Needs no knowledge of the key's format. */
const emptying = (name: string): Edit => ({
  key: { name, clean: () => [], merge: () => [] },
  apply: () => [],
});

const addingRow = (name: string, row: HistoryRow): Edit<HistoryRow[]> => ({
  key: latestRuns(name),
  apply(rows, isRepeat) {
    if (isRepeat && rows.some((other) => isSameRow(other, row))) return rows;
    // Rows are told apart by their time, and a privacy setting can make the clock coarse.
    let { at } = row;
    while (rows.some((other) => other.at === at)) at++;
    return [{ ...row, at }, ...rows].slice(0, HISTORY_LIMIT);
  },
});

const hasOwnKey = (game: GameDefinition, category: Category) =>
  !!game.records.key && isStandard(game, category);

/** All that the games keep in one store and namespace. */
export class Records {
  readonly outlastsPage: boolean;

  #store: GuardedStore;
  #namespace: string | null;
  #hold: Hold | undefined;

  /** With a `hold` they are in the page's memory, and each edit also waits for consent. */
  constructor(destination: Destination, hold?: Hold) {
    this.#store = hold ? memoryOf(destination.namespace) : storeAt(destination);
    this.#namespace = destination.namespace;
    this.#hold = hold;
    this.outlastsPage = !hold && destination.storage !== 'none';
  }

  read<Value extends object>(key: StoredKey<Value>) {
    return this.#store.read(key);
  }

  /** False where the edits could be kept only in memory. */
  write(game: GameDefinition, ...edits: Edit[]) {
    const hold = this.#hold;
    if (hold) for (const edit of edits) addHeld({ hold, game, namespace: this.#namespace, edit });
    return this.#store.write(edits);
  }

  best(game: GameDefinition, category: Category): number | null {
    if (category.variant === null) return null;
    const key = variantKey(game, category);
    const best = hasOwnKey(game, category)
      ? (this.read(standardBests(game))[category.variant] as number | undefined)
      : this.read(variantBests(game)).find((entry) => entry.key === key)?.best;
    return best ?? null;
  }

  history({ records: { historyKey } }: GameDefinition): HistoryRow[] {
    return historyKey ? this.read(latestRuns(historyKey)) : [];
  }

  /** Records a finished run. False where it could be kept only in memory. */
  add(game: GameDefinition, category: Category, score: number) {
    const { historyKey } = game.records;
    const [variant, at] = [category.variant!, now()];
    const edits: Edit[] = [
      hasOwnKey(game, category)
        ? merging(standardBests(game), { [variant]: score })
        : merging(variantBests(game), [{ key: variantKey(game, category), best: score, at }]),
    ];
    if (historyKey) {
      const options = differencesOf(category);
      edits.push(addingRow(historyKey, { at, challenge: variant, score, options }));
    }
    const saved = this.write(game, ...edits);
    updateGames();
    return saved;
  }

  /** Removes every game's keys. */
  clear() {
    const games = [...definedGames().values()];
    this.erase(games, keyNamesOf(games).map(emptying));
  }

  /** Applies edits that remove these games' records, and drops what waits for consent. */
  erase(games: readonly GameDefinition[], edits: Edit[]) {
    this.#store.write(edits);
    // Or a change of consent would bring them back.
    memoryOf(this.#namespace).write(edits);
    dropHeld(this.#isHeldFor(games));
    updateGames();
  }

  /** Undoes `erase`. False where the store failed. */
  restore(edits: Edit[], held: HeldEdit[]) {
    held.forEach(addHeld);
    const saved = this.#store.write(edits);
    updateGames();
    return saved;
  }

  /** These games' edits that wait for consent. */
  held(games: readonly GameDefinition[]) {
    return heldEdits(this.#isHeldFor(games));
  }

  #isHeldFor(games: readonly GameDefinition[]) {
    return ({ game, namespace }: HeldEdit) =>
      namespace === this.#namespace && games.some(({ tag }) => tag === game.tag);
  }
}
