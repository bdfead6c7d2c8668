import { css } from 'lit';

export const sitting = css`
  [part='participant'] {
    flex: none;
    width: min(100% - 8px, 12em);
    min-height: 44px;
    margin-top: 0.2em;
    padding: 0.3em;
    border: 1px solid var(--_muted);
    border-radius: var(--_radius);
    background: var(--_tile);
    color: var(--_on-tile);
    font: inherit;
    font-size: 1.5em;
    font-weight: 700;
    text-align: center;
  }
  .summary:has(.hand-in) .headline .big {
    font-size: 1.25em;
  }
  .hand-in {
    display: grid;
    gap: 0.2em;
    width: min(100%, 22em);
  }
  [part='result-code'],
  .attempt .code {
    font-family: ui-monospace, Consolas, monospace;
    font-size: clamp(0.875em, 4.6cqi, 1.125em);
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
  [part='result-code'] {
    padding: 0.6em 0.3em;
    border: 1px dashed var(--_muted);
    border-radius: var(--_radius);
    background: var(--_tile);
    color: var(--_on-tile);
    font-weight: 700;
  }
  .spans {
    width: min(100%, 25em);
    padding: 0;
    font-size: 0.875em;
  }
  .spans li {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    padding-block: 0.15em;
    text-align: start;
  }
  .spans .value {
    white-space: nowrap;
  }
  .attempt {
    display: grid;
    gap: 0.2em;
    padding: 0.5em 2px 0;
    border-top: 1px solid var(--_border);
  }
  .question ~ * {
    display: none;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    padding: 4px;
  }
`;
