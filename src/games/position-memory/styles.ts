import { css } from 'lit';

export const styles = css`
  .table {
    --_under: 4.5em;
    --_piece: 3.625em;
  }
  /* Six to eight pieces can need two rows of tray. */
  .table:has(.side-4) {
    --_under: 6.25em;
    --_piece: 2.875em;
  }
  .count,
  [part='tray'] {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    justify-content: center;
    gap: 4px 8px;
    min-height: var(--_under);
  }
  .count .big {
    width: 1em;
    font-size: 2.5em;
    text-align: center;
  }
  [part~='piece'] {
    display: grid;
    place-items: center;
    width: 100%;
  }
  .recall [part~='piece'] {
    animation: snap 0.18s ease-out;
  }
  [part='tray'] [part~='piece'] {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: var(--_piece);
    height: var(--_piece);
    border-radius: min(var(--_radius), 12px);
    border-color: var(--_border);
    background: var(--_tile);
    box-shadow: var(--_depth);
    color: var(--_on-tile);
    cursor: grab;
    touch-action: none;
  }
  [part='tray'] .shape {
    grid-area: 1 / 1;
  }
  [part='tray'] [part~='selected'] {
    border: 2px solid;
    box-shadow: 0 0 0 3px var(--_accent);
  }
  [part='tray'] [style] {
    z-index: 1;
    cursor: grabbing;
  }
  [part='board']:not(.recall) [part='cell'] {
    cursor: default;
  }
  .aiming [part='cell'][tabindex='0'] {
    border: 1px dashed;
  }
  [part='board'] [part='cell'].erred {
    border: 2px solid var(--_danger);
    animation: shake 0.35s;
  }
  .wrong {
    place-self: start end;
    margin: 6%;
    width: 24%;
    color: var(--_danger);
    stroke-width: 4;
  }
  [part='result'] .scroller {
    --_side: min(var(--_across), var(--_down) - 13em);
    padding: 4px;
  }
  @keyframes snap {
    from {
      transform: scale(1.3);
    }
  }
  /* A wide box has the tray beside the board. */
  @container (min-aspect-ratio: 13 / 10) {
    .filled .table.table {
      --_under: 0px;
      --_beside: calc(2 * var(--_piece) + 1em);
      --_piece: max(2.875em, 17cqmin);
      display: flex;
      justify-content: center;
      direction: ltr;
    }
    .filled :is(.count, [part='tray']) {
      width: var(--_beside);
    }
    .filled .table.table:has(.side-4) {
      --_piece: max(2.875em, 14cqmin);
    }
    .filled .table .scroller {
      padding-inline: 4px;
    }
  }
`;
