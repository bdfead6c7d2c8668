import { css } from 'lit';

/** The backs of the two halves, with `sides`. */
export const sides = css`
  :is([part~='first'], [part~='second'])::before {
    font-size: max(1em, 0.22 * var(--_least));
    font-weight: 800;
    line-height: 1;
  }
  /* The halves differ by their pattern, and by a mark that stays on a back of the page's own. */
  [part~='first']::before {
    content: '?';
    background:
      radial-gradient(circle, var(--_accent) 0.72em, transparent 0.75em),
      var(--game-card-back, var(--_lattice));
    color: var(--_on-accent);
  }
  [part~='second']::before {
    --_dots: radial-gradient(circle, var(--_accent) 16%, transparent 21%) 50% / 0.45em 0.45em;
    content: '!';
    border: 2px solid var(--_accent);
    background:
      radial-gradient(circle, var(--_surface) 0.72em, transparent 0.75em),
      var(--game-card-back, var(--_dots) content-box, var(--_surface));
    color: var(--_text);
  }
  @media (forced-colors: active) {
    [part~='second']::before {
      border: 3px dotted;
    }
  }
`;
