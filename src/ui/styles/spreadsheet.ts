import { css } from 'lit';

export const spreadsheet = css`
  .sheet {
    grid-area: 1 / 1;
    overflow: hidden;
    contain: size;
    background: inherit;
    white-space: nowrap;
    user-select: none;
  }
  .sheet p {
    padding: 0.2em 0.8em;
    border-bottom: 1px solid var(--_border);
  }
  .sheet p:first-child {
    height: 52px;
    background: var(--_tile);
    box-shadow: inset 0 3px #1d7044;
    font-weight: 700;
    line-height: 48px;
  }
  .sheet div {
    display: flex;
  }
  .sheet div span {
    flex: 1 0 5.6em;
    width: 5.6em;
    padding: 0 0.4em;
    overflow: clip;
    border: solid var(--_border);
    border-width: 0 1px 1px 0;
    text-align: right;
  }
  .sheet div :nth-child(2) {
    flex-basis: 10em;
    width: 10em;
    text-align: left;
  }
  .sheet div :first-child {
    flex: none;
    width: 2.6em;
  }
  .sheet div :first-child,
  .sheet p + div :nth-child(n) {
    background: var(--_tile);
    text-align: center;
  }
`;
