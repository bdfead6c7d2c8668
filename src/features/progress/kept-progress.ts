import type { Run } from '../../core/game.js';
import { hashOf, outline } from '../../run/packed-run.js';
import { PLACES, type Place } from '../resume/saves.js';
import { isFields } from '../../storage/stored-key.js';
import { DAILY } from '../../core/definition.js';
import { merging, now } from '../../storage/edit.js';
import type { GameContext } from '../../run/game-context.js';
import { slotOf } from '../../storage/place.js';

/** Fine enough to tell one pair in the longest list. */
const PRECISION = 10_000;

/** With `resume`: keeps the place in a list that takes several runs, until it is finished. */
export class ListPlace<State extends Run, Action> {
  #game: GameContext<State, Action>;
  /** A hash of the stored place that this game wrote or took up last, with its key. */
  #known: string | undefined;

  constructor(game: GameContext<State, Action>) {
    this.#game = game;
  }

  /** Deals an untouched board again from a stored place that is news here. */
  follow() {
    const { session, dealer } = this.#game;
    if (!this.#applies || session.reducer.state.startedAt !== null || dealer.canUndo) return;
    const key = this.#slot();
    const place = session.settings.records.read(PLACES).find((row) => row.key === key);
    const known = this.#known;
    this.#known = place && hashOf([key, place.carried]);
    if (place && this.#known !== known) dealer.restartFrom(place.carried);
  }

  /** For each step forward, since the place outlasts the run's own save. */
  save() {
    if (!this.#applies) return;
    const { rules, session } = this.#game;
    const { state, report } = session.reducer;
    const key = this.#slot();
    const done = Math.floor((report.fields!.deckDone as number) * PRECISION) / PRECISION;
    const place = { key, at: now(), done, carried: rules.carry!(state, state.setup, true) };
    this.#known = hashOf([key, place.carried]);
    const finish = (rows: Place[]) => rows.filter((row) => row.key !== key);
    session.settings.records.write(
      rules.game,
      done === 1 ? { key: PLACES, apply: finish } : { ...merging(PLACES, [place]), label: key },
    );
  }

  get #applies() {
    const { element, rules, session } = this.#game;
    const hasList = !!rules.carry && session.reducer.report.fields?.deckDone !== undefined;
    return element.resume && element.seed !== DAILY && hasList;
  }

  /** By the deck and seed alone, so that a change of pace or players loses no one's place. */
  #slot() {
    const { element, rules, session } = this.#game;
    const { setup } = session.reducer.state;
    const decks = Object.values(outline(setup)).filter(isFields);
    return slotOf(element, rules.game.tag, [decks, setup.seed]);
  }
}
