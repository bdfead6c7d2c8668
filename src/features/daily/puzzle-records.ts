import { dateOf } from '../../core/days.js';
import type { Report, Run } from '../../core/game.js';
import { fold } from '../../core/list.js';
import { hashOf } from '../../run/packed-run.js';
import { variantBests, variantKey } from '../../storage/bests.js';
import { merging, now, type Edit } from '../../storage/edit.js';
import { withRow } from '../../storage/keyed-rows.js';
import { bestsByDate, FORMAT_2_RESULTS } from '../../storage/migrations.js';
import { keyAtPlace } from '../../storage/place.js';
import type { GameContext } from '../game-context.js';
import {
  PUZZLE_DAYS,
  RECENT_PUZZLES,
  triesFor,
  type DayScore,
  type RecentPuzzle,
} from './results.js';
import { standing, withDay } from './standing.js';
import { STREAKS, type Streak } from './streak.js';

const SAMPLE_SIZE = 8;

/** The conditions under which a run can be lost. */
export const limitsOf = ({ conditions = {} }: Report) =>
  Object.fromEntries(
    Object.entries(conditions).filter(([name, value]) => value && name.endsWith('-limit')),
  );

const zoneAt = (at: number) => -new Date(at).getTimezoneOffset();
const moment = (at = now()) => ({ at, zone: zoneAt(at) });

/** Clocks that go forward for the summer are no journey. */
const inZoneOf = (at: number, streak: Streak | undefined) =>
  streak?.zone === zoneAt(streak?.at ?? 0) ? { ...streak, zone: zoneAt(at) } : streak;

/** What is stored of one day of the puzzle on the board. */
export class PuzzleRecords<State extends Run, Action> {
  #game: GameContext<State, Action>;
  #report: Report;
  #day: number;
  #puzzleKey: string | undefined;

  constructor(game: GameContext<State, Action>, day: number) {
    this.#game = game;
    this.#report = game.session.reducer.report;
    this.#day = day;
  }

  /** With a series, that. Else the board and its limits, on whatever page. */
  get key() {
    const { variant, conditions } = this.#report;
    const seed = dateOf(this.#day);
    return this.#game.element.series
      ? `${this.#puzzle}/seed=${seed}`
      : variantKey(this.#game.rules.game, {
          variant,
          conditions: { deck: conditions?.deck, ...limitsOf(this.#report) },
          seed,
        });
  }

  get recent(): RecentPuzzle | undefined {
    const { key } = this;
    const rows = this.#records.read(RECENT_PUZZLES);
    const isOwn = (row: RecentPuzzle) => row.key === key;
    const isEdited = ({ day, puzzle, sample }: RecentPuzzle) =>
      day === this.#day &&
      puzzle === this.#puzzle &&
      Array.isArray(sample) &&
      sample.some((id) => this.#report.content?.ids.includes(id));
    return (
      rows.find(isOwn) ?? rows.find(isEdited) ?? this.#records.read(FORMAT_2_RESULTS).find(isOwn)
    );
  }

  get days() {
    const key = this.#puzzle;
    return this.#records.read(PUZZLE_DAYS).find((row) => row.key === key)?.days ?? {};
  }

  /** Of the first tries of all days that were played in the same way. */
  get best() {
    const { element, rules } = this.#game;
    const [days, way] = [this.days, this.#way];
    const rows = element.series ? [] : this.#records.read(variantBests(rules.game));
    const scores = [
      ...Object.values(days).flatMap(([, score, tries, other]) =>
        tries === 1 && other === way ? (score ?? []) : [],
      ),
      ...bestsByDate(rows, rules.game, this.#report).flatMap(({ day, best }) =>
        day < this.#day && !days[day] ? best : [],
      ),
    ];
    return scores.length ? fold(scores, scores[0]!, rules.game.records.better) : null;
  }

  get standing() {
    const [time, key] = [moment(), this.#streakKey];
    return standing(
      inZoneOf(
        time.at,
        this.#records.read(STREAKS).find((row) => row.key === key),
      ),
      time,
    );
  }

  /** Every try so far, with this one. */
  triesWith(entropy: string) {
    const { recent } = this;
    const earlier = recent ? triesFor(this.#report.conditions?.deck, recent) : [];
    return [...new Set([...earlier, hashOf(entropy).slice(0, 6)])];
  }

  addTry(entropy: string) {
    this.#write(merging(RECENT_PUZZLES, [this.#row(entropy)]));
  }

  /** False where the store failed. */
  addResult(
    result: Required<Pick<RecentPuzzle, 'run' | 'setup'>> & Pick<RecentPuzzle, 'trail'>,
    isInStreak: boolean,
  ) {
    const row = this.#row(result.run.entropy);
    const tries = row.tries.length;
    const stars = (tries === 1 && this.#report.stars) || 0;
    const score: DayScore = [stars, this.#report.score, tries, this.#way];
    const [day, time, key] = [this.#day, moment(), this.#streakKey];
    const addDay = (rows: Streak[]) =>
      withRow(
        rows,
        withDay(
          inZoneOf(
            time.at,
            rows.find((other) => other.key === key),
          ),
          key,
          day,
          time,
        ),
      );
    return this.#write(
      merging(RECENT_PUZZLES, [{ ...row, ...result, score }]),
      merging(PUZZLE_DAYS, [{ key: this.#puzzle, at: time.at, days: { [day]: score } }]),
      ...(isInStreak ? [{ key: STREAKS, apply: addDay }] : []),
    );
  }

  #row(entropy: string): RecentPuzzle {
    const ids = this.#report.content?.ids;
    return {
      key: this.recent?.key ?? this.key,
      at: now(),
      day: this.#day,
      puzzle: this.#puzzle,
      // Ids are as good as random, so the lowest lie all over the deck.
      sample: ids && [...ids].sort().slice(0, SAMPLE_SIZE),
      deck: this.#report.conditions?.deck,
      tries: this.triesWith(entropy),
    };
  }

  #write(...edits: Edit[]) {
    return this.#records.write(this.#game.rules.game, ...edits);
  }

  get #records() {
    return this.#game.session.settings.records;
  }

  get #puzzle() {
    const { element, session } = this.#game;
    return (this.#puzzleKey ??= element.series
      ? this.#streakKey
      : keyAtPlace(element, session.settings.store, this.#report.variant));
  }

  get #streakKey() {
    const { element, rules } = this.#game;
    const { series } = element;
    const variant = series && !rules.game.hasVariantMenu ? 'daily' : this.#report.variant;
    return variantKey(rules.game, { variant, conditions: { series: series ?? false } });
  }

  /** The cards change from day to day, but not how many there are. */
  get #way() {
    const { variant, conditions, content } = this.#report;
    const category = {
      variant,
      conditions: { ...conditions, deck: content && `${content.dealt}` },
    };
    return hashOf(variantKey(this.#game.rules.game, category)).slice(-3);
  }
}
