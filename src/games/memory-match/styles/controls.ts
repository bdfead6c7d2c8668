import { css } from 'lit';

export const controls = css`
  /* Restart alone needs no row: it stands at the end of the help, and the header gets the room. */
  .root:not(.filled) .play:has(.scroller):not(:has(.middle > *)) {
    grid-template:
      'top top' auto
      'status status' auto
      'stage stage' 1fr
      'help controls' auto / minmax(0, 1fr) auto;
    row-gap: 0.3em;
    padding-top: calc(var(--_edge) / 4 + 6px);
  }
  .root:not(.filled) .play:has(.scroller):not(:has(.middle > *)) .help {
    justify-content: start;
    padding-inline-end: 0;
    text-align: start;
  }
  .levels {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    border-radius: var(--_radius);
    box-shadow: inset 0 0 0 1px var(--_border);
  }
  @container (max-width: 27em) {
    .levels [part~='button'] {
      padding: 0 clamp(0.3em, 7cqi - 14px, 0.85em);
    }
  }
  .levels [part][aria-pressed='false'] {
    border-color: transparent;
    color: var(--_muted);
  }
  .levels [part][aria-pressed='true'] {
    border-color: var(--_text);
    background: var(--_tile);
    color: var(--_on-tile);
  }
`;
