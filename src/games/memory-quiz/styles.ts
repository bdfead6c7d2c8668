import { css } from 'lit';
import { deckStyles } from '../../decks/styles.js';

const home = css`
  .ring {
    display: grid;
    flex: none;
    place-items: center;
    width: clamp(7em, 0.52 * var(--_down), 15em);
    margin-bottom: 0.5em;
    container-type: inline-size;
  }
  .ring > * {
    display: grid;
    grid-area: 1 / 1;
  }
  .ring svg {
    width: 100%;
    fill: none;
    stroke: color-mix(in srgb, var(--_surface), var(--_text) 11%);
    stroke-linecap: butt;
    stroke-width: 3.4;
  }
  .ring path {
    animation: sweep 0.7s ease-out;
  }
  .met {
    stroke: color-mix(in srgb, var(--_surface), var(--_accent) 45%);
    stroke-dasharray: var(--_met) 101;
  }
  .known {
    stroke: var(--_success);
    stroke-dasharray: var(--_known) 101;
  }
  .count {
    font-size: min(22cqi, 125cqi / var(--_digits));
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }
  .home [part~='start'] {
    flex: none;
    width: min(100%, 16em);
    margin-top: 0.5em;
  }
  @keyframes sweep {
    from {
      stroke-dasharray: 0 101;
    }
  }
`;

const question = css`
  .right {
    --_mark: var(--_success);
  }
  .almost {
    --_mark: color-mix(in srgb, #e90, var(--_text) 20%);
  }
  .wrong {
    --_mark: var(--_danger);
  }
  .track,
  .marks {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6em;
  }
  .track {
    min-width: 8em;
    min-height: 1.5em;
  }
  .marks {
    gap: 1px;
    overflow: hidden;
    border-radius: 1em;
  }
  .marks i {
    flex: 1;
    height: 0.45em;
    background: var(--_mark, var(--_border));
    transition: background 0.3s;
  }
  .stage.stage:has(> .step) {
    align-content: stretch;
  }
  .step {
    display: grid;
    grid-template: minmax(min-content, 1fr) auto / minmax(0, 1fr);
    justify-self: center;
    gap: 0.5em;
    width: min(100%, 40em);
    padding: 0.4em var(--_inset) 0;
    text-align: center;
  }
  .card {
    display: grid;
    grid-template: auto 1fr / 44px minmax(0, 1fr) 44px;
    padding: 0 0 0.5em;
    border: 1px solid color-mix(in srgb, var(--_surface), var(--_accent) 35%);
    border-radius: var(--_radius);
    background: var(--game-tile, color-mix(in srgb, var(--_surface), var(--_accent) 10%));
    box-shadow: var(--_depth);
    color: var(--_on-tile);
    animation: rise 0.25s ease-out;
  }
  .task {
    grid-area: 1 / 2;
    padding-top: 0.7em;
    color: inherit;
  }
  .card > .listen {
    grid-area: 1 / 3 / 3;
    align-self: start;
  }
  .faces {
    display: grid;
    grid-area: 2 / 1 / 3 / 4;
    grid-auto-rows: 1fr;
    margin: 0 0.75em;
    pointer-events: none;
  }
  .card > .listen ~ .faces {
    margin-inline: 36px;
  }
  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    overflow-wrap: anywhere;
  }
  .faces:has([part='prompt'] img):has(.taught .words) {
    grid-template-rows: 2fr 1fr;
  }
  .faces .face {
    padding: 0.4em 0;
    container-type: inline-size;
  }
  .faces .words {
    display: block;
    /* On one line where that is large enough, and else on several. */
    font-size: clamp(
      max(1em, min(1.5em, 0.05 * var(--_down), 110cqi / var(--_word))),
      150cqi / var(--_letters),
      max(2em, min(0.08 * var(--_down), 110cqi / var(--_word)))
    );
    font-weight: 700;
    line-height: 1.15;
    text-wrap: balance;
  }
  .faces .symbol {
    font-size: 3em;
  }
  .taught {
    border-top: 1px solid var(--_border);
  }
  .taught .words {
    animation: rise 0.3s 0.15s ease-out backwards;
  }
  .show [part='prompt'] .words {
    font-weight: 400;
  }
  /* A picture takes the room that is left, and is never cut. */
  .face > :has(> img) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-self: stretch;
    place-items: center;
    min-height: 3.5em;
    container-type: size;
  }
  .face img {
    width: min(100cqw, 100cqh * var(--_shape));
    height: min(100cqh, 100cqw / var(--_shape));
    border-radius: min(var(--_radius), 0.5em);
    object-fit: contain;
  }
  .listen {
    display: grid;
    flex: none;
    place-items: center;
    pointer-events: auto;
  }
  .face > .listen {
    width: 3.5em;
    height: 3.5em;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .face > .listen svg {
    width: 1.9em;
  }
`;

const answers = css`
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

const result = css`
  .missed {
    width: min(100%, 20em);
  }
  .missed ul {
    padding: 0;
  }
  .missed li {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 1em;
    padding: 0.25em 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .missed li > * {
    width: fit-content;
  }
  .missed li > :first-child {
    justify-self: end;
    text-align: end;
  }
  .missed li > :last-child {
    font-weight: 700;
  }
  .missed img {
    max-width: 6em;
    height: 2.75em;
    border-radius: min(var(--_radius), 0.4em);
    object-fit: contain;
  }
`;

export const styles = [deckStyles, home, question, answers, result];
