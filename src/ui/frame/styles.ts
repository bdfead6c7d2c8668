import { css, unsafeCSS } from 'lit';
import { frameHeight } from './height.js';

/**
 * Nothing in view is positioned, transformed or translucent at rest: any such layer would paint
 * over a page's sticky header that has no z-index. Things overlap by sharing a grid cell.
 */
export const frame = css`
  /* A size container on the host itself would collapse in a flex row, a float or a table cell. */
  :host {
    display: grid;
    grid-template-columns: 1fr minmax(0, var(--game-max-width, 480px)) 1fr;
    /* These apply where the cap is 'none', which no track can be. */
    grid-auto-columns: 0 1fr;
    min-width: min(200px, 100vw);
    writing-mode: horizontal-tb;
  }
  slot:not([name]) {
    display: block;
    grid-column: 1 / -1;
    contain: inline-size;
  }
  .root {
    --_height: ${unsafeCSS(frameHeight('100cqi'))};
    grid-column: 2;
    container-type: inline-size;
  }
  /* As a layer it is not painted again for each move in another game. No header is near to cover. */
  :host(:state(--far)) .root {
    isolation: isolate;
  }
  [part='frame'] {
    /* Six 44 px cards fit 288 px only with 2 px at each edge. */
    --_edge: clamp(2px, 15cqi - 42px, 28px);
    --_inset: max(10px, var(--_edge));
    /* Inline, and so never split: Chromium hangs when it breaks the board across columns. */
    display: inline-grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    vertical-align: top;
    min-height: var(--_height);
    border-radius: min(1.5 * var(--_radius), 32px);
    background: var(--_surface);
    box-shadow: inset 0 0 0 1px var(--_border);
    color: var(--_text);
    touch-action: manipulation;
  }
  .play {
    display: grid;
    grid-area: 1 / 1;
    grid-template:
      'top' auto
      'status' auto
      'stage' 1fr
      'help' auto
      'controls' auto / minmax(0, 1fr);
    padding: calc(var(--_edge) / 4 + 2px) 0 calc(var(--_edge) / 4 + 6px);
  }
  .top {
    display: flex;
    grid-area: top;
    align-items: center;
    min-height: 44px;
    padding: 0 var(--_inset);
  }
  .top .icon {
    display: grid;
    flex: none;
    place-items: center;
    color: var(--_muted);
  }
  [part='menu'] {
    margin-inline-end: -8px;
  }
  .headings {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  /* With a line under it, the heading stands clear of that, of the edge and of the figures. */
  .headings:has(> .label) {
    gap: 0.2em;
    padding-block: 0.25em 0.5em;
  }
  .heading-line {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  /* Korean has spaces to break at, and browsers would break inside its words. */
  [part='frame']:lang(ko) {
    word-break: keep-all;
  }
  [part='heading'] {
    display: -webkit-box;
    /* Room for accents and descenders inside the clip. */
    margin-block: -0.12em;
    padding-block: 0.12em;
    overflow: hidden;
    font-size: clamp(1em, 4.6cqi, 1.25em);
    font-weight: 800;
    letter-spacing: -0.01em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  [part='status'] {
    display: flex;
    flex-wrap: wrap;
    grid-area: status;
    align-items: center;
    gap: 0 clamp(0.7em, 9cqi - 14px, 2em);
    padding: 0 var(--_inset);
    line-height: 1.15;
  }
  .stage {
    /* The room for a board, of which a game sets aside --_beside and --_under for other things. */
    --_across: calc(100cqi - 2 * var(--_inset));
    --_down: calc(0.7 * max(288px, 100cqi) + 7.25em - 8px);
    display: grid;
    grid-area: stage;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }
  /* A phone on its side must show the whole stage at once. */
  @media (orientation: landscape) and (max-height: 480px) {
    .stage {
      --_down: min(0.7 * max(288px, 100cqi) + 7.25em - 8px, 100svh - 24px);
    }
  }
  .stage:has(> .fill, > [part='result']) {
    align-content: stretch;
  }
  /* Takes the room that there is, and scrolls rather than growing the frame. */
  .fill,
  .summary {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: clamp(6px, 5cqi - 8px, 16px);
    min-height: 14em;
    margin: 4px var(--_inset);
    overflow: hidden auto;
    contain: size;
    text-align: center;
  }
  :is(.fill, .summary)::before,
  :is(.fill, .summary)::after {
    content: '';
    margin: auto;
  }
  [data-more] {
    background: linear-gradient(transparent, color-mix(in srgb, var(--_text) 18%, transparent)) 0
      100% / 100% 1em no-repeat;
    box-shadow: 0 1px var(--_border);
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(6px);
    }
  }
  .help {
    display: flex;
    grid-area: help;
    align-items: center;
    justify-content: center;
    gap: 0.75em;
    min-height: 3em;
    padding: 0 var(--_inset);
    color: var(--_muted);
    text-align: center;
    text-wrap: balance;
  }
  .help > span {
    font-size: 0.75em;
  }
  .controls {
    display: grid;
    grid-area: controls;
    grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
    align-items: end;
    gap: 0 4px;
    min-height: 44px;
    padding: 0 var(--_inset);
  }
  .middle {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2;
    justify-content: center;
    gap: 6px;
  }
  .choices {
    grid-column: 1 / 3;
    justify-content: start;
  }
  .controls:has(.choices) {
    grid-template-columns: minmax(0, 1fr) 0 auto;
    gap: 2px;
  }
  .controls > [part~='restart'] {
    grid-column: 3;
    justify-self: end;
    color: var(--_muted);
  }
  @container (max-width: 27em) {
    .controls > [part~='restart'] {
      padding: 0;
    }
    .controls > [part~='restart'] span {
      display: none;
    }
  }
  .unseen {
    grid-area: 1 / 1;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
