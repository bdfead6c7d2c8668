import { css } from 'lit';

export const menu = css`
  [part='menu-panel'] {
    display: flex;
    flex-direction: column;
    grid-area: stage;
    justify-self: center;
    gap: 0.75em;
    width: min(100% - 2 * var(--_inset), 28em);
    margin: 8px 0 4px;
    padding: 0 4px;
    overflow: hidden auto;
    contain: size;
    animation: rise 0.15s ease-out;
  }
  /* "Hide now" or "Submit" would act on a board that cannot be seen. */
  [part='menu-panel'] ~ .controls .primary {
    visibility: hidden;
  }
  .items {
    display: grid;
    padding-top: 4px;
    border-bottom: 1px solid var(--_border);
  }
  .items [part~='button'] {
    flex-direction: row-reverse;
    justify-content: space-between;
    padding: 0 2px;
    border-color: var(--_border) transparent transparent;
    border-radius: 0;
    font-size: 0.9375em;
    text-align: start;
  }
  .items [part~='button'] > span {
    flex: 1;
  }
  .how-to {
    display: grid;
    gap: 0.4em;
    font-size: 0.875em;
  }
  .how-to p {
    display: flex;
    align-items: start;
    gap: 0.6em;
  }
  .how-to svg {
    color: var(--_muted);
  }
`;
