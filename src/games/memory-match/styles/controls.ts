import { css } from 'lit';

export const controls = css`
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
