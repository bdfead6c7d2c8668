import { css } from 'lit';

export const reset = css`
  /* A theme's rule for all that has focus would box the whole game. */
  :host {
    outline: 0 !important;
  }
  :host([hidden]) {
    display: none !important;
  }
  :host(:state(--fit)) {
    flex: 1 1 auto;
    width: 100%;
    height: 100%;
    min-height: 0;
  }
  /* Nothing but the font and the colour scheme comes in from the page. */
  .root {
    all: initial;
    display: block;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    font-family: var(--game-font);
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
    -webkit-tap-highlight-color: transparent;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  [inert] {
    visibility: hidden;
  }
  :focus-visible {
    outline: 2px solid var(--_focus);
    outline-offset: 2px;
  }
  [tabindex='-1']:not(button) {
    outline: 0;
  }
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 1px solid transparent;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  /* Browsers fire no click if the node that was pressed is gone by the release. */
  /* And in Chromium a card's back, while edge on, would take presses all down its column. */
  button *,
  button::before {
    pointer-events: none;
  }
  [part~='button'] {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: max(44px, 2.6em);
    padding: 0 0.85em;
    border-color: var(--_border);
    font-size: 0.875em;
    font-weight: 600;
  }
  @media (hover: hover) {
    [part~='button']:hover,
    .icon:hover {
      border-color: var(--_text);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
