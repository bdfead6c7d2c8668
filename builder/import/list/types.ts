/** A line of the list that holds something. */
export interface RawLine {
  /** Where it stands in the user's text, from 1. */
  number: number;
  text: string;
  /** An empty line comes before it. */
  afterGap: boolean;
}

/** A line that is cut into cells, whose columns have no meaning yet. */
export interface Line extends RawLine {
  cells: string[];
  /** The typed marks that stood between the cells. */
  joints?: string[];
  /** Written unlike the lines below it, as a title is. */
  standsOut?: boolean;
  /** Cut at another separator than the list's. */
  isAdded?: boolean;
  doubt?: string;
}
