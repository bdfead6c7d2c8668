import { css } from 'lit';

export const question = css`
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
