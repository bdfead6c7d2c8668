import { css } from 'lit';

export const deckStyles = css`
  .picture {
    object-fit: var(--game-picture-fit, contain);
  }
  .picture[data-fills] {
    object-fit: var(--game-picture-fit, cover);
  }
  /* On a light ground in any theme, or a black drawing would be lost. A page can set the face's fit. */
  img {
    display: block;
    background: #fff;
    object-fit: inherit;
    forced-color-adjust: none;
  }
  :is([part~='face'], .encore) img {
    width: 100%;
    /* Takes the card's height, and adds none to it. */
    height: 0;
    min-height: 100%;
    border-radius: inherit;
  }
  [part~='face'] > * {
    grid-area: 1 / 1;
  }
  [part~='face'].picture {
    padding: 0;
  }
  [part~='face'] .words {
    /* The size at which the longest word has its line, in a font as wide as Verdana. */
    --_unbroken: calc((var(--_card) - var(--_gap, 0px) - 6px) / var(--_word) / 0.66);
    max-width: 100%;
    font-size: clamp(
      max(12px, 0.75em),
      min(var(--_unbroken), (var(--_card) - 16px) / var(--_letters) / 0.6),
      1.125em
    );
    font-weight: 500;
    line-height: 1.15;
    overflow-wrap: anywhere;
    hyphens: auto;
    text-wrap: balance;
  }
  [part~='face'] .symbol {
    font-size: clamp(12px, var(--_card) / (var(--_letters) + 0.5), min(2em, 9cqi));
  }
  /* In a box, as large as the longest word and the card's area allow. */
  .filled [part~='face'] .words {
    font-size: clamp(
      12px,
      min(var(--_unbroken), 0.85 * var(--_least) / var(--_square)),
      max(18px, 0.28 * var(--_least))
    );
  }
  .filled [part~='face'] .symbol {
    font-size: max(12px, var(--_least) / (var(--_letters) + 1));
  }
  .speaker {
    place-self: end start;
    width: 0.94em;
    padding: 1px;
    border-radius: 50%;
    background: var(--_surface);
    color: var(--_text);
  }
  @media (forced-colors: active) {
    .speaker {
      background: Canvas;
    }
  }
  /* Beside words the badge takes only the room that they leave, so it covers none. */
  [part~='face'].voiced {
    grid-template-rows: minmax(0, 1fr) auto minmax(0, 2fr);
  }
  [part~='face'].voiced .words {
    grid-row: 2;
  }
  [part~='face'].voiced .speaker {
    grid-row: 3;
    place-self: start center;
    width: 100%;
    height: 0;
    min-height: min(100%, max(1.1em, 0.16 * var(--_least)));
    background: none;
    color: inherit;
  }
  .sound .speaker {
    place-self: center;
    width: calc(0.55 * var(--_least));
    background: none;
    color: inherit;
  }
  [part='error'] .wrong {
    width: 44px;
    padding: 8px;
    border: 2px solid;
    border-radius: 50%;
    color: var(--_danger);
    stroke-width: 3;
  }
`;
