import { count } from '../../wording.ts';

/** Every way in which reading a list can change or skip what it says. */
export type Step =
  | 'file-settings'
  | 'rulers'
  | 'sections'
  | 'markers'
  | 'quotes'
  | 'plain-quotes'
  | 'long-cells'
  | 'other-marks'
  | 'join-lines'
  | 'join-cells'
  | 'markup'
  | 'title'
  | 'repeats'
  | 'addresses'
  | 'dates'
  | 'picture-column'
  | 'audio-column';

export interface Offer {
  step: Step;
  label: string;
  isTaken: boolean;
  /** Why both readings fit, until the user has chosen one. */
  doubt?: string;
}

/** A line that is no pair. */
export interface Skip {
  step: Step;
  line: number;
  cells: string[];
}

/** A step is taken only through `offer`, so each one is shown to the user and can be reversed. */
export class Steps {
  readonly offers: Offer[] = [];
  readonly skips: Skip[] = [];

  constructor(readonly answers: Partial<Record<Step, boolean>> = {}) {}

  /** Whether to take a step. One that removes or changes a card's text is never `isAssumed`. */
  offer(step: Step, label: string, isAssumed: boolean, doubt?: string): boolean {
    const earlier = this.offers.find((offer) => offer.step === step);
    if (earlier) return earlier.isTaken;
    const answer = this.answers[step];
    const isTaken = answer ?? isAssumed;
    this.offers.push({ step, label, isTaken, ...(answer === undefined && doubt && { doubt }) });
    return isTaken;
  }

  /** `all` without the lines that are no pairs, which stay in the user's sight. */
  skip<Line extends { number: number; text: string; cells?: string[] }>(
    step: Step,
    label: string,
    all: Line[],
    unwanted: Line[],
  ): Line[] {
    if (!unwanted.length || !this.offer(step, label, true)) return all;
    for (const { number, text, cells = [text.trim()] } of unwanted) {
      this.skips.push({ step, line: number, cells });
    }
    const skipped = new Set(unwanted);
    return all.filter((line) => !skipped.has(line));
  }
}

/** "line 3", "lines 3, 5" or "12 lines". */
export function nameLines(lines: { number: number }[]): string {
  if (lines.length > 4) return `${count(lines.length)} lines`;
  return `${lines.length > 1 ? 'lines' : 'line'} ${lines.map(({ number }) => number).join(', ')}`;
}
