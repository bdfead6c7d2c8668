import { css } from 'lit';

export const answers = css`
  .reply,
  .options {
    display: grid;
    align-content: center;
    gap: 0.4em;
  }
  .options {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: 1fr;
  }
  .option,
  .field {
    display: flex;
  }
  .field {
    gap: 0.4em;
  }
  [part='choice'],
  [part='answer'],
  .option .listen,
  .letters button {
    border: 2px solid var(--_mark, var(--_border));
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_surface), var(--_mark, var(--_surface)) 12%);
  }
  [part='choice'] {
    flex: 1;
    min-height: max(44px, 0.15 * var(--_down));
    padding: 0.3em;
    font-weight: 600;
    line-height: 1.15;
  }
  [part='choice'] > * {
    grid-area: 1 / 1;
  }
  [part='choice'] > span {
    margin-inline: 0.7em;
  }
  [part='choice']:has(img) {
    min-height: max(44px, 0.24 * var(--_down));
  }
  [part='choice'] .words {
    display: block;
    font-size: clamp(0.8125em, (min(100cqi, 40em) - 8em) / var(--_word) / 1.2, 1.0625em);
    hyphens: auto;
  }
  [part='choice'] .symbol {
    font-size: 1.5em;
  }
  .option .listen {
    border-inline-end: 0;
    border-start-end-radius: 0;
    border-end-end-radius: 0;
    background: var(--_tile);
    color: var(--_on-tile);
  }
  .listen + [part='choice'] {
    border-start-start-radius: 0;
    border-end-start-radius: 0;
    font-size: 0.8125em;
  }
  .key {
    place-self: start;
    margin: -0.1em 0;
    line-height: 1;
    color: var(--_mark, var(--_muted));
    font-style: normal;
    font-weight: 400;
  }
  .key:not(:has(svg))::before {
    content: attr(data-key);
    font-size: 0.75em;
  }
  .key svg,
  .outcome svg {
    width: 0.9em;
    color: var(--_mark);
    stroke-width: 3.2;
  }
  .other {
    color: var(--_muted);
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  @media (hover: hover) {
    [part='choice'][aria-disabled='false']:hover,
    .letters button:hover {
      border-color: var(--_accent);
    }
  }
  :is([part='choice'], [part='answer']).right {
    animation: pop 0.35s ease-out;
  }
  :is([part='choice'], [part='answer']):is(.wrong, .almost) {
    animation: shake 0.35s ease-in-out;
  }
  [part='answer'] {
    flex: 1;
    width: 0;
    min-height: max(44px, 2.6em);
    padding: 0 0.6em;
    border-color: var(--_mark, var(--_muted));
    color: inherit;
    font: inherit;
    /* Under 16 px, an iPhone zooms in. */
    font-size: max(16px, 1.125em);
  }
  [part='answer']:focus-visible {
    outline-offset: -1px;
  }
  .letters {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: center;
  }
  .letters button {
    border-color: var(--_surface);
    background: var(--_tile);
    color: var(--_on-tile);
    font-size: 1.125em;
  }
  /* The verdict's place is kept for it, so that nothing moves when it comes. */
  .after {
    display: grid;
    align-content: center;
    gap: 0.2em;
    overflow-wrap: anywhere;
  }
  .choose .after {
    min-height: 2em;
  }
  .type .reply {
    grid-template-rows: auto 1fr;
    min-height: calc(3.4em + 88px);
  }
  .after:not(.choose *, :has(p)) {
    display: none;
  }
  .outcome {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.35em;
    animation: rise 0.2s ease-out;
  }
  .type .outcome b {
    width: 100%;
    font-size: 1.375em;
  }
  [part='pair-note'] {
    color: var(--_muted);
    font-size: 0.875em;
  }
  .controls [part~='next'] {
    min-width: min(11em, 50cqi);
  }
  /* A phone's keyboard covers the lower half, so the question and its field stay above it. */
  @container (max-width: 30em) and (min-height: 24em) {
    .step.type {
      grid-template-rows: minmax(min-content, 9em) auto;
      align-content: start;
    }
    .step.type:has(img) {
      grid-template-rows: minmax(min-content, 12em) auto;
    }
  }
  /* A low box has the question beside its answers. */
  @container (min-width: 26em) and (max-height: 24em) {
    .step:not(.show) {
      grid-template: minmax(min-content, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    }
    [part='choice'] .words {
      font-size: 0.875em;
    }
    .type .reply {
      align-self: center;
    }
  }
  @media (forced-colors: active) {
    .marks i,
    .ring {
      forced-color-adjust: none;
    }
    .ring span {
      color: CanvasText;
    }
  }
  @keyframes pop {
    40% {
      transform: scale(1.04);
    }
  }
  @keyframes shake {
    25% {
      transform: translateX(-5px);
    }
    70% {
      transform: translateX(4px);
    }
  }
`;
