import { css } from 'lit';

export const board = css`
  .scroller {
    --_side: min(var(--_across) - var(--_beside, 0px), var(--_down) - var(--_under, 0px));
    padding: 4px 2px;
    overflow: auto hidden;
    direction: ltr;
  }
  [part='board'] {
    --_gaps: calc(var(--_columns) - 1);
    --_slack: calc(100cqi - 4px - var(--_columns) * 44px);
    --_room: max(
      (var(--_side) - var(--_columns) * 44px) / var(--_gaps),
      min(4px, var(--_slack) / var(--_gaps))
    );
    --_gap: max(
      0px,
      min(
        var(--game-gap, 0.1 * var(--_side) / max(var(--_columns), var(--_rows))),
        var(--_room) - 0.01px
      )
    );
    display: grid;
    grid-auto-rows: 1fr;
    gap: var(--_gap);
    width: min(var(--_side), var(--_columns) * var(--_largest, 13em));
    min-width: calc(var(--_columns) * 44px + var(--_gaps) * var(--_gap));
    min-height: min(var(--_side), var(--_rows) * var(--_row, 13em));
    margin: auto;
  }
  /* Cells inherit what depends on the width: working it out for each one doubles the layout time. */
  [role='row'] {
    display: grid;
    grid-template-columns: repeat(var(--_columns), minmax(44px, 1fr));
    gap: inherit;
    border-radius: min(var(--_radius), var(--_side) / var(--_columns) / 6);
    outline-offset: clamp(0px, 50cqi - var(--_columns) * 24px, 2px);
  }
  [role='gridcell'],
  [data-cell] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-radius: inherit;
    outline-offset: inherit;
  }
  [data-cell] {
    place-items: center;
    color: var(--_on-tile);
  }
  [data-cell] > * {
    grid-area: 1 / 1;
  }
  [part~='cell'] {
    border-color: var(--game-border, color-mix(in srgb, var(--_surface), var(--_text) 50%));
    background: var(--_tile);
  }
  .key {
    grid-area: 1 / 1;
    place-self: start;
    margin: 4% 8%;
    font-size: 0.75em;
    font-weight: 700;
  }
  @keyframes shake {
    20%,
    60% {
      transform: translateX(-4px);
    }
    40%,
    80% {
      transform: translateX(4px);
    }
  }
  @keyframes settle {
    50% {
      transform: scale(1.08);
    }
  }
`;
