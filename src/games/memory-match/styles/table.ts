import { css } from 'lit';

/** The board's size, less what the players above it and the notes below it take. */
export const table = css`
  [part='board'] {
    /* A card's width and height, each with its gap. */
    --_high: calc((var(--_down) - var(--_above, 0px) - var(--_below, 0px)) / var(--_rows));
    --_text-high: calc(var(--_lines) * max(14px, 0.87rem) + 8px);
    --_shaped: min(max(var(--_high), var(--_text-high), 48px) * var(--_widest), var(--_largest));
    --_card: min(var(--_across) / var(--_columns), max(var(--_shaped), var(--_word-wide)));
    --_row: min(var(--_high), 1.2 * var(--_card));
    --_least: min(var(--_card), var(--_row));
    --_largest: 8em;
    width: calc(var(--_columns) * var(--_card));
    min-height: calc(var(--_rows) * var(--_row));
  }
  [role='row'] {
    min-height: var(--_text-high);
  }
`;
