import { css } from 'lit';

/** The row of players above the board, and the menu’s choice of how many. */
export const players = css`
  .stage:has(.players) {
    --_above: 3em;
  }
  .players {
    display: flex;
    gap: 4px;
    padding: 4px var(--_inset);
    font-size: clamp(0.75em, 12cqi / var(--_players), 1.125em);
    line-height: 1.1;
  }
  .filled .players {
    gap: 0.3em;
    font-size: max(12px, min(11cqi / var(--_players), 7cqb));
  }
  [part~='player'] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.5em;
    min-width: 0;
    padding: 0.25em 0.2em;
    border: 2px solid var(--_border);
    border-radius: var(--_radius);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* Two digits wide, so that a tenth pair wraps nothing. */
  .tally {
    min-width: 2ch;
    font-size: 1.2em;
    font-weight: 800;
  }
  [part~='active'] {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
    animation: rise 0.25s;
  }
  .how-many {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 4px 0 4px 3px;
    border-top: 1px solid var(--_border);
    font-size: 0.9375em;
    font-weight: 600;
  }
  .how-many .levels button {
    min-width: max(44px, 2.6em);
    padding: 0;
    border-radius: var(--_radius);
    text-align: center;
  }
  @media (forced-colors: active) {
    [part~='active'] {
      outline: 3px solid Highlight;
    }
  }
`;
