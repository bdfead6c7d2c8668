import { css } from 'lit';

/** A board of words or pictures, its notes, and the place in a list. */
export const deck = css`
  [part='board'].text {
    --_card: min(var(--_across) / var(--_columns), 14em);
    --_row: min(var(--_high), 1.2 * var(--_card), 7em);
  }
  [part='board'].pictures {
    --_row: clamp(var(--_card) / 1.2, var(--_high), var(--_card));
  }
  [aria-busy] {
    --_accent: var(--_border);
  }
  .stage:has(.notes) {
    --_below: 4em;
  }
  .notes {
    display: grid;
    padding: 4px var(--_inset) 0;
    font-size: 0.8125em;
  }
  .filled .notes {
    font-size: clamp(0.8125em, 3.5cqmin, 1.25em);
  }
  .notes p {
    display: grid;
    grid-area: 1 / 1;
    align-items: center;
    padding: 0.4em 0.7em;
    border: 1px solid var(--_success);
    border-radius: min(var(--_radius), 0.7em);
    background: var(--_tile);
    color: var(--_on-tile);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .spacer {
    visibility: hidden;
  }
  [part='pair-note'] {
    animation: rise 0.2s ease-out;
  }
  .place {
    display: grid;
    gap: 0.25em;
    width: min(100%, 16em);
    padding-bottom: 0.5em;
  }
  .list-bar {
    flex: none;
    width: min(100%, 20em);
    height: 0.5em;
    border: 1px solid var(--_border);
    border-radius: 1em;
    overflow: hidden;
  }
  .list-bar::before {
    content: '';
    display: block;
    width: var(--_share);
    border-top: 0.5em solid var(--_success);
  }
`;
