import { css } from 'lit';

/** What is left of a limit, and the board after a loss. */
export const limits = css`
  .low .value {
    justify-self: start;
    box-shadow: 0 3px var(--_danger);
    /* On a site's own surface, red may not be legible. */
    color: var(--_surface-ink, color-mix(in srgb, var(--_danger) 70%, var(--_text)));
    animation: flourish 0.4s ease-out;
  }
  .low .time {
    animation: heartbeat 1s 10;
  }
  @keyframes heartbeat {
    15% {
      transform: scale(1.2);
    }
    40% {
      transform: none;
    }
  }
  .revealed {
    display: grid;
    flex: none;
    gap: 3px;
    width: min(100%, var(--_columns) * clamp(2.6em, 0.55 * var(--_down) / var(--_rows), 5em));
  }
  .revealed:has(.words) {
    width: 100%;
  }
  .revealed > div {
    display: flex;
    justify-content: center;
    gap: 3px;
  }
  .revealed > div > span {
    display: grid;
    width: calc(100% / var(--_columns));
    min-height: 2.4em;
    padding: 2px;
    border: 1px dashed var(--_muted);
    border-radius: min(var(--_radius), 0.5em);
    background: var(--_tile);
    color: var(--_on-tile);
    font-size: 0.8125em;
    overflow-wrap: anywhere;
  }
  .revealed > div > .found {
    border: 1px solid var(--_success);
    box-shadow: inset 0 0 0 1px var(--_success);
  }
  .revealed > div > span > span {
    display: grid;
    place-items: center;
  }
  .revealed :is(img, .shape) {
    width: min(100%, 3.6em);
    aspect-ratio: 1;
  }
`;
