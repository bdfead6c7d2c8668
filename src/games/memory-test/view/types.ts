import type { CSSResult } from 'lit';
import type { KeyHandler, Screen, View } from '../../../kit.js';
import type { DownloadPlace } from '../downloads.js';
import type { CsvFile } from '../practical/csv-text.js';
import type { Action, State } from '../rules/types.js';
import type { Key } from '../strings.js';

export type TestView = View<State, Action, Key>;

export interface Files {
  save(place: DownloadPlace, file: CsvFile): void;
  /** The file as text, where its download may have been refused. */
  textAt(place: DownloadPlace): unknown;
}

export interface Round extends Pick<Screen, 'stage' | 'narration' | 'actions'> {
  /** Whether the showing and the recall are one screen, on which a quick second press is a press. */
  isOneScreen?: boolean;
}

/** How one challenge looks, sounds and takes keys. */
export interface ChallengeView {
  /** A line drawing's path, in a square of 24. */
  icon: string;
  styles: CSSResult;
  /** The scores from which a game's verdict is warmer. */
  praise: Record<'good' | 'brilliant', number>;
  /** Where each item has a note: the notes, and the label of a switch for them on the screen. */
  tones?: { hertz: number[]; mute: Key };
  /** The showing and the recall, and what a key does in them. */
  round(view: TestView): Round;
  keyHandler(view: TestView, key: string, target: Element): KeyHandler | undefined;
  /** Items in words, and in small for the result, with those at the faulty places marked. */
  describe(view: TestView, items: number[]): string;
  sketch(items: number[], faults: number[]): unknown;
  /** How a standard game's score compares with other people's, where that is known. */
  standing?(view: TestView, score: number): { figure: unknown; words: string };
}
