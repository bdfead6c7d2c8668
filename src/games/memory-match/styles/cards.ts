import { css } from 'lit';

/** A card's two sides, and its turn. The button itself never turns, so it stays a whole target. */
export const cards = css`
  [part~='card'] {
    --_lens: perspective(calc(7 * var(--_card)));
    border: 0;
    box-shadow: none;
  }
  [part~='card']::before,
  [part~='face'] {
    display: grid;
    grid-area: 1 / 1;
    grid-template: 1fr / minmax(0, 1fr);
    place-items: center;
    place-self: stretch;
    border: 1px solid var(--_border);
    border-radius: inherit;
  }
  /* Firefox draws the lattice wrongly unless it is interpolated in sRGB. */
  [part~='card']::before {
    --_thread: color-mix(in srgb, var(--_on-accent) 20%, transparent);
    --_weave: var(--_thread) 0 0.0625em, transparent 0 0.4375em;
    --_lattice:
      repeating-linear-gradient(45deg in srgb, var(--_weave)) content-box,
      repeating-linear-gradient(-45deg in srgb, var(--_weave)) content-box, var(--_accent);
    content: '';
    padding: 0.25em;
    border-color: color-mix(in srgb, var(--_accent), var(--_text) 25%);
    background: var(
      --game-card-back,
      radial-gradient(circle, var(--_on-accent) 6%, var(--_accent) 7.5% 17%, transparent 18.5%),
      var(--_lattice)
    );
    box-shadow: var(--_depth);
  }
  @media (hover: hover) {
    [part~='card']:hover::before {
      box-shadow: 0 2px 6px #0006;
    }
  }
  [part~='card']:active::before {
    transform: scale(0.96);
  }

  /* One side turns until it is edge on, and the other goes on from there. */
  :is([part~='face-up'], [part~='matched'])::before,
  .turned [part~='face'] {
    visibility: hidden;
    animation: turn-away 125ms ease-in;
  }
  .turned::before,
  [part~='face'] {
    animation: turn-up 250ms ease-out;
  }
  @keyframes turn-away {
    0% {
      visibility: visible;
    }
    100% {
      transform: var(--_lens) rotateY(90deg) scale(1.05);
    }
  }
  @keyframes turn-up {
    0%,
    50% {
      transform: var(--_lens) rotateY(-90deg) scale(1.05);
    }
  }

  [part~='face'] {
    padding: 2px;
    background: var(--_tile);
  }
  .erred [part~='face'] {
    border-color: var(--_danger);
    outline: 2px dashed var(--_danger);
    outline-offset: -2px;
  }
  .erred {
    animation: shake 0.35s 250ms;
  }
  [part~='matched'] {
    cursor: default;
  }
  [part~='matched'] [part~='face'] {
    border-color: var(--_success);
    animation: settle 0.3s;
  }
  [part~='card'] .check {
    place-self: start end;
    width: 0.94em;
    margin: -2px;
    padding: 0.125em;
    border-radius: 50%;
    background: var(--_success);
    color: var(--_surface);
    stroke-width: 4;
    animation: flourish 0.3s;
  }
  @media (forced-colors: active) {
    [part~='card']::before {
      border: 6px double;
    }
    [part~='card'] .check {
      background: Canvas;
    }
  }
`;
