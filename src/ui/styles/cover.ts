import { css } from 'lit';

/** The cover takes no theme colour: it must not look like the game. */
export const cover = css`
  [part='cover'] {
    --_text: light-dark(#222, #e4e4e4);
    --_focus: var(--_text);
    --_surface: light-dark(#fff, #1f1f1f);
    --_border: light-dark(#d6d6d6, #444);
    --_tile: light-dark(#f2f2f2, #2c2c2c);
    --_radius: 3px;
    display: grid;
    grid-area: 1 / 1;
    padding: 0;
    border: 1px solid var(--_border);
    background: var(--_surface);
    color: var(--_text);
    font:
      0.8125em/1.75 Arial,
      sans-serif;
  }
  [part='cover'] [part~='resume'] {
    grid-area: 1 / 1;
    place-self: start right;
    margin: 5px;
    background: var(--_surface);
    font-size: 1em;
    font-weight: 400;
  }
`;
