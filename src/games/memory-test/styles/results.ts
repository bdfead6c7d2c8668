import { css } from 'lit';

export const results = css`
  .compared {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0.3em 1em;
    width: min(100%, 22em);
    padding: 0.3em 0 0.5em;
    border-block: 1px solid var(--_border);
  }
  .sketch {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.1em;
    font-size: 1.25em;
  }
  .fault {
    min-width: 1em;
    align-self: stretch;
    border: 2px dashed var(--_danger);
    border-radius: 0.25em;
    background: color-mix(in srgb, var(--_danger) 14%, transparent);
    animation: shake 0.35s 0.3s;
  }
  .plot {
    display: grid;
    grid-template-columns: 38% minmax(0, 1fr);
    align-items: center;
    gap: 1.2em;
    width: min(100% - 8px, 27em);
    color: var(--_muted);
    font-size: clamp(0.75em, 3cqi, 0.8125em);
    text-align: start;
  }
  .plot svg {
    width: 100%;
    margin: 4px 0;
    fill: none;
  }
  .dots {
    stroke: var(--_accent);
    stroke-width: 3.5;
  }
  @media (forced-colors: active) {
    .dots {
      stroke: currentcolor;
    }
  }
  .quiet [part~='button'] {
    border-color: transparent;
    color: var(--_muted);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .tally {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
  }
  .tally > span {
    display: grid;
    justify-items: center;
  }
  .tally svg {
    color: var(--_muted);
  }
  .tally .check {
    color: var(--_success);
    stroke-width: 3;
  }
  :is(.summary, .items, .finished) .selectable {
    width: min(100% - 8px, 22em);
    margin-bottom: 4px;
  }
`;
