import { css } from 'lit';

export const rounds = css`
  .stage {
    --_under: 2.25em;
  }
  .play:has(.home, [part='result']) .controls {
    min-height: 0;
  }
  .middle .primary {
    min-width: min(10em, 40cqi);
  }
  .top [part='back'] {
    margin-inline: -10px 4px;
  }
  [dir='rtl'] .back path {
    scale: -1 1;
    transform-origin: center;
  }
  .interlude > * {
    animation: rise 0.2s ease-out;
  }
  .interlude .badge {
    font-size: clamp(1.75em, 9cqmin, 2.75em);
  }
  .badge .check {
    stroke-width: 3;
    animation: stamp 0.3s ease-out;
  }
  .interlude .title {
    font-size: 1.5em;
    font-weight: 800;
  }
  .line-of-text {
    max-width: 22em;
    color: var(--_muted);
    font-size: 0.9375em;
    text-wrap: balance;
  }
  .interlude .compared {
    font-size: 1.125em;
  }
  .badge + .line-of-text {
    color: inherit;
    font-size: 1.125em;
    font-weight: 700;
  }
  /* Two lines take no more room than one, so that the board stays under the finger. */
  .prompt {
    display: grid;
    align-content: center;
    min-height: var(--_under);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }
  /* The hint under the stage may be off a low screen. */
  .stage:has(.too-early) .prompt {
    text-decoration: underline 3px var(--_accent);
    text-underline-offset: 0.3em;
    animation: shake 0.35s;
  }
  /* Room for the prompt above them, when they are scrolled into view. */
  [part='board'],
  .display {
    scroll-margin-block: calc(var(--_under) + 8px) 8px;
  }
  /* Colour alone does not say what is lit. */
  [part~='lit']:not(:has(.shape))::after {
    content: '';
    grid-area: 1 / 1;
    border: max(7px, var(--_side) / 45) solid;
    border-radius: 50%;
  }
  .ripple {
    width: 64%;
    aspect-ratio: 1;
    border: 3px solid;
    border-radius: 50%;
    visibility: hidden;
    animation: ripple 0.35s ease-out;
  }
  @keyframes ripple {
    from {
      visibility: visible;
      transform: scale(0.6);
    }
    to {
      opacity: 0;
    }
  }
  @keyframes stamp {
    from {
      transform: scale(1.5);
    }
  }
  @media (forced-colors: active) {
    [part][part~='lit'] {
      background: Highlight !important;
      color: HighlightText !important;
      forced-color-adjust: none;
      outline-color: CanvasText;
    }
  }
`;
