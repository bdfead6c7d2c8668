import { count } from '../../wording.ts';

/** Every way in which reading a list can change or skip what it says. */
export type Step =
  | 'file-settings'
  | 'rulers'
  | 'sections'
  | 'markers'
  | 'quotes'
  | 'long-cells'
  | 'other-marks'
  | 'join-lines'
  | 'join-cells'
  | 'markup'
  | 'title'
  | 'repeats'
  | 'addresses';

export interface Offer {
  step: Step;
  label: string;
  isTaken: boolean;
}

/** A step is taken only through `offer`, so each one is shown to the user and can be reversed. */
export class Steps {
  readonly offers: Offer[] = [];

  constructor(private readonly answers: Partial<Record<Step, boolean>> = {}) {}

  /** Whether to take a step that would change the list. */
  offer(step: Step, label: string, isLikely = true): boolean {
    const earlier = this.offers.find((offer) => offer.step === step);
    if (earlier) return earlier.isTaken;
    const isTaken = this.answers[step] ?? isLikely;
    this.offers.push({ step, label, isTaken });
    return isTaken;
  }
}

/** "line 3", "lines 3, 5" or "12 lines". */
export function nameLines(lines: { number: number }[]): string {
  if (lines.length > 4) return `${count(lines.length)} lines`;
  return `${lines.length > 1 ? 'lines' : 'line'} ${lines.map(({ number }) => number).join(', ')}`;
}
