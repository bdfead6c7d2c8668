import { css } from 'lit';

export const resumeStyles = css`
  .waiting > button {
    flex: none;
    width: min(100%, 14em);
  }
  .paused {
    padding: 0.8em;
    border: 1px solid var(--_border);
    border-radius: 50%;
    background: var(--_tile);
    color: var(--_on-tile);
  }
  .paused .line {
    width: 2em;
    stroke-width: 3.5;
  }
`;
