import { css } from 'lit';

export const coverStyles = css`
  :host(:state(--covering)) {
    position: relative;
  }
  @supports not selector(:state(--covering)) {
    :host {
      position: relative;
    }
  }
  [part='cover'] {
    position: absolute;
    inset: 0;
  }
  .root {
    display: contents;
  }
  [part='cover']:has(slot) {
    display: block;
    padding: 54px 1em 1em;
    overflow: auto;
    font: inherit;
  }
  [part='cover'] > div:last-child {
    position: absolute;
    top: 0;
    right: 0;
  }
  .root [popover] {
    position: fixed;
    width: auto;
    height: auto;
    border: 0;
  }
`;
