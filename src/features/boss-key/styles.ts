import { css } from 'lit';

/** The cover takes no theme colour: it must not look like the game. */
export const coverStyles = css`
  [part='cover'] {
    --_text: light-dark(#222, #e4e4e4);
    --_focus: var(--_text);
    --_surface: light-dark(#fff, #1f1f1f);
    --_border: light-dark(#d6d6d6, #444);
    --_tile: light-dark(#f2f2f2, #2c2c2c);
    --_radius: 3px;
    display: grid;
    grid-area: 1 / 1;
    padding: 0;
    border: 1px solid var(--_border);
    background: var(--_surface);
    color: var(--_text);
    font:
      0.8125em/1.75 Arial,
      sans-serif;
  }
  [part='cover'] [part~='resume'] {
    grid-area: 1 / 1;
    place-self: start right;
    margin: 5px;
    background: var(--_surface);
    font-size: 1em;
    font-weight: 400;
  }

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

export const shellCoverStyles = css`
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
