import { css } from 'lit';

export const home = css`
  .play .stage:has(> .home) {
    align-content: stretch;
  }
  .home {
    display: grid;
    grid-template: auto minmax(5.5em, 1fr) / minmax(0, 1fr);
    justify-self: center;
    gap: 0.3em;
    width: min(100%, 40em);
    padding: 4px var(--_inset);
  }
  .roomy {
    grid-template-rows: 1fr;
  }
  .challenges {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: 1fr;
    align-content: center;
    gap: clamp(5px, 2cqi - 1px, 0.7em);
  }
  .roomy .challenges {
    grid-auto-rows: minmax(min-content, min(5.2em, var(--_down) / 4 - 0.6em));
  }
  [part~='challenge'] {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: clamp(4px, 3cqi - 5px, 0.6em) 0.6em;
    border-color: var(--_border);
    background: var(--_tile);
    box-shadow: var(--_depth);
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }
  [part~='challenge'] .stat * {
    color: var(--_on-tile);
  }
  .badge {
    padding: 0.4em;
    border: 1px solid transparent;
    border-radius: min(var(--_radius), 30%);
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .roomy .badge {
    font-size: 1.25em;
  }
  @media (hover: hover) {
    [part~='challenge']:hover {
      border-color: var(--_text);
    }
  }
  @container (min-width: 27em) {
    .challenges {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .roomy .challenges {
      grid-auto-rows: minmax(min-content, min(11em, var(--_down) / 2 - 0.6em));
    }
    .roomy [part~='challenge'] {
      flex-direction: column;
      justify-content: center;
      text-align: center;
    }
    .roomy .badge {
      font-size: 1.75em;
    }
  }
  /* Every row has the room for two lines, and the box holds a whole number of rows. */
  [part='history'] {
    --_run: round(2.75em, 1px);
    height: round(down, 100%, var(--_run));
    overflow: hidden auto;
    contain: size;
    font-size: 0.75em;
    line-height: 1.2;
    scroll-snap-type: y mandatory;
  }
  table {
    width: 100%;
    border-spacing: 0;
    color: inherit;
    font: inherit;
  }
  tr {
    height: var(--_run);
    scroll-snap-align: start;
  }
  th,
  td {
    padding: 0 0.3em;
    border-bottom: 1px solid var(--_border);
    text-align: start;
  }
  td > div {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  tr > :first-child {
    /* The date above the time, or where there is room, beside it. */
    width: clamp(5.5em, (100cqi - 27em) * 99, 10em);
  }
  tr > :last-child {
    text-align: end;
    white-space: nowrap;
  }
  .finished {
    flex: none;
    width: min(100%, 26em);
    margin-inline: auto;
  }
  .home .finished {
    overflow: hidden auto;
    contain: size;
  }
  .finished ul {
    padding: 0;
  }
  .finished li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    padding: 4px;
    border-top: 1px solid var(--_border);
    text-align: start;
  }
  .options {
    display: block;
    color: var(--_muted);
  }
`;
