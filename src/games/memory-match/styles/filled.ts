import { css } from 'lit';

/** With `fit`, and in full screen. */
export const filled = css`
  .filled .stage:has(> .scroller) {
    display: flex;
    flex-direction: column;
  }
  .filled .scroller {
    /* The rest is room for a card that lifts as it turns. */
    --_down: calc(97cqb - 4px);
    --_above: 0px;
    --_below: 0px;
    display: grid;
    flex: 1;
    min-height: 96px;
    overflow: auto;
    container-type: size;
  }
  .filled [part='board'] {
    --_largest: 100cqmax;
  }
  .filled [part='board'].text {
    /* Text of several lines needs its whole column. */
    --_needed: max(2.5 * var(--_high), 120px, var(--_word-wide), (var(--_lines) - 1) * 100cqi);
    --_card: min(var(--_across) / var(--_columns), var(--_needed));
    --_row: min(var(--_high), var(--_card));
  }
  /* Flat cards are better than a board that scrolls. */
  .filled [part='board'].pictures {
    --_row: min(var(--_high), var(--_card));
  }

  /* Rows differ by one card at most, in a box or with a deck. */
  [role='gridcell']:has(> .short) {
    margin-inline: calc(50% + var(--_gap) / 2) calc(-50% - var(--_gap) / 2);
  }
  .filled [part~='card']::before {
    font-size: max(1em, 0.22 * var(--_least));
  }
`;
