import { css, unsafeCSS } from 'lit';
import { frameHeight } from './height.js';

/** With `fit`, and in full screen. */
export const filled = css`
  :host(:state(--fit)) {
    grid-template: minmax(0, 1fr) auto / 0 minmax(0, 1fr) 0;
  }
  /* Holds the game's place in the page while its frame is on the full screen. */
  .filled::before {
    content: '';
    float: left;
  }
  .filled:has(:fullscreen)::before {
    height: var(--_height);
  }
  .filled [part='frame'] {
    grid-template-rows: minmax(0, 1fr);
    height: 100%;
    min-height: 0;
    container-type: size;
    /* The height in a box that gives none. */
    contain-intrinsic-block-size: ${unsafeCSS(frameHeight('min(100cqi,480px)'))};
  }
  [part='frame']:fullscreen {
    border-radius: 0;
    box-shadow: none;
  }
  .filled .play {
    --_edge: clamp(2px, 15cqmin - 42px, 28px);
    --_inset: max(10px, var(--_edge));
    grid-template-rows: auto auto minmax(0, 1fr) auto auto;
    font-size: clamp(1em, 2.4cqmin, 2.5em);
  }
  .filled .top .icon {
    width: 2.5em;
    height: 2.5em;
  }
  .filled .stage {
    --_down: calc(100cqb - 8px);
    --_largest: 100cqmax;
    --_row: 100cqmax;
    align-content: safe center;
    overflow: auto;
    container-type: size;
  }
  .filled .stage:has(> .fill, > [part='result']) {
    align-content: stretch;
  }
  .filled .fill {
    min-height: 0;
  }
  /* A wide box has its figures beside the heading, and its help beside the controls. */
  @container (min-width: 44em) and (min-height: 30.01em) {
    .filled .play {
      grid-template:
        'top status tools' auto
        'stage stage stage' minmax(0, 1fr)
        'help controls controls' auto / minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 0.3em 0;
    }
    .filled .help {
      /* Above the row of controls, which spans it. */
      order: 1;
      justify-content: start;
      max-width: 32cqi;
      text-align: start;
    }
    .filled .controls.controls {
      grid-template-columns: 1fr auto 1fr;
      align-self: center;
    }
    .filled .choices {
      grid-column: 2;
    }
    .filled :is(.top, .controls) {
      grid-column: 1 / -1;
    }
    .filled .headings {
      margin-inline-end: auto;
      max-width: 32%;
    }
  }
  /* A low one gives the stage its whole height. */
  @container (min-width: 32em) and (max-height: 30em) {
    .filled .play {
      grid-template:
        'stage top' auto
        'stage status' auto
        'stage help' minmax(0, 1fr)
        'stage controls' auto / minmax(0, 1fr) clamp(13em, 39cqi, 19em);
      padding: 4px 0 8px;
    }
    .filled [part='heading'] {
      font-size: 1em;
    }
    .filled [part='status'] {
      column-gap: 1em;
    }
    .filled .controls {
      grid-template-columns: 0 minmax(0, 1fr) 44px;
    }
    .filled .controls > [part~='restart'] {
      padding: 0;
    }
    .filled .controls > [part~='restart'] span {
      display: none;
    }
  }
`;
