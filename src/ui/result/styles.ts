import { css } from 'lit';

export const result = css`
  [part='result'] {
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    gap: 6px;
    padding: 4px var(--_inset);
  }
  .summary {
    grid-area: 1 / 1;
    gap: clamp(6px, 3cqmin - 2px, 0.9em);
    min-height: 6em;
    margin: 0;
  }
  /* In a page a long result makes the frame taller. Only in a box does it scroll. */
  .root:not(.filled) .summary {
    overflow: visible;
    contain: inline-size;
  }
  /* An arrow, where more lies below. */
  [part='result']:has(> [data-more])::after {
    content: '';
    grid-area: 1 / 1;
    place-self: end center;
    width: 1.25em;
    height: 0.625em;
    margin-bottom: -5px;
    background: conic-gradient(from -45deg at bottom, var(--_text) 90deg, transparent 0);
    forced-color-adjust: none;
    pointer-events: none;
  }
  /* The page may give its content any display, and the slot must not make a gap while empty. */
  slot[name='result'] {
    display: contents;
    overflow-wrap: anywhere;
  }
  ::slotted([slot='result']) {
    flex: none;
    max-width: 100%;
  }
  /* It was hidden only until the script ran. Themes restate the browser's rule for that. */
  slot[name='result']::slotted(
      [hidden]:is([data-outcome], [data-stars], [data-score], [data-code])
    ) {
    display: block !important;
  }
  [part='stars'] {
    display: flex;
    align-items: end;
    gap: 0.2em;
    padding-top: 0.3em;
  }
  [part='stars'] .shape {
    width: clamp(2em, 9cqmin, 3em);
    stroke-width: 1;
  }
  [part='stars'] :nth-child(2) .shape {
    margin-bottom: 0.3em;
  }
  [part='stars'] :not(.earned) > .shape {
    color: var(--_muted);
    stroke-dasharray: 1 2;
  }
  [part='stars'] :not(.earned) > .shape path {
    fill: none;
  }
  .verdict,
  .beside {
    display: grid;
  }
  .verdict .title {
    font-size: 1.5em;
    font-weight: 800;
    line-height: 1.15;
  }
  .headline {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.7em;
  }
  .beside {
    justify-items: start;
    gap: 0.15em;
    text-align: start;
  }
  .new-best {
    padding: 0.1em 0.6em;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.8125em;
    font-weight: 700;
  }
  .figures {
    display: flex;
    justify-content: space-evenly;
    gap: 0.5em;
    width: min(100%, 20em);
    padding: 0.35em 0;
    border-block: 1px solid var(--_border);
  }
  details {
    flex: none;
    width: min(100%, 20em);
  }
  summary.figures {
    align-items: center;
    min-height: 44px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .opener {
    display: flex;
    align-items: center;
    color: var(--_muted);
    font-size: 0.875em;
  }
  [open] .opener svg {
    rotate: 180deg;
  }
  details p {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    padding-top: 0.4em;
    font-size: 0.875em;
    text-align: start;
  }
  .onward,
  .selectable {
    display: flex;
    justify-content: center;
    justify-self: center;
    gap: 6px;
    width: min(100%, 22em);
  }
  .onward .primary {
    flex: 1;
  }
  .selectable {
    flex-direction: column;
    gap: 2px;
  }
  textarea {
    padding: 0.3em 0.5em;
    border: 1px solid var(--_muted);
    border-radius: min(var(--_radius), 8px);
    background: var(--_tile);
    color: var(--_on-tile);
    font: inherit;
    font-size: 0.8125em;
    resize: none;
  }

  /* The buttons are there from the first frame: only the summary waits for the ripple. */
  .summary {
    animation: rise 0.3s var(--_wait, 0s) ease-out backwards;
  }
  .encore + .summary {
    --_wait: 0.6s;
  }
  .earned,
  .new-best {
    animation: flourish 0.5s calc(var(--_wait, 0s) + var(--_later, 0.1s)) ease-out backwards;
  }
  .earned:nth-child(2) {
    --_later: 0.25s;
  }
  .earned:nth-child(3) {
    --_later: 0.4s;
  }
  .new-best {
    --_later: 0.5s;
  }
  .encore {
    display: grid;
    grid-area: 1 / 1;
    grid-template-columns: repeat(var(--_columns), minmax(0, 1fr));
    align-content: center;
    gap: 6px;
    width: min(
      var(--_across),
      (var(--_down) - 54px) * var(--_columns) / var(--_rows),
      var(--_columns) * 8em
    );
    margin: 0 auto;
    contain: size;
    pointer-events: none;
  }
  .encore > span {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--_success);
    border-radius: min(var(--_radius), 20%);
    background: var(--_tile);
    color: var(--_on-tile);
    visibility: hidden;
    animation: encore 0.45s calc(var(--_wave) * 0.35s) ease-in-out backwards;
  }
  @keyframes encore {
    0% {
      visibility: visible;
    }
    40% {
      opacity: 1;
      transform: translateY(-8%) scale(1.1);
    }
    100% {
      opacity: 0;
      transform: scale(0.5);
    }
  }
  @keyframes flourish {
    0% {
      transform: scale(0) rotate(-40deg);
    }
    60% {
      transform: scale(1.25) rotate(6deg);
    }
  }
`;
