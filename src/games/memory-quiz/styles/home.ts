import { css } from 'lit';

export const home = css`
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
