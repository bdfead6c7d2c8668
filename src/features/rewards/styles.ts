import { css } from 'lit';

export const rewardStyles = css`
  .ticket {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.1em 0.7em;
    width: min(100%, 22em);
    padding: 0.6em 0.7em 0.7em;
    border: 2px dashed var(--_accent);
    border-radius: min(var(--_radius), 1em);
  }
  .ticket > .label {
    width: 100%;
  }
  [part='code'] {
    max-width: 100%;
    font-size: clamp(1.5em, 8.5cqmin, 2.5em);
    font-weight: 800;
    letter-spacing: 0.04em;
    line-height: 1.15;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
  .ticket ~ .headline .big {
    font-size: 1.25em;
  }
  .ticket ~ :is(.figures, details),
  .ticket ~ .headline .beside > :not(:first-child) {
    display: none;
  }
  .onward:has(slot) {
    flex-wrap: wrap;
  }
  slot[name='link'] {
    display: contents;
  }
  /* The page's own rules for links would win over any that are not important. */
  slot[name='link']::slotted(a[slot]) {
    display: flex !important;
    flex: 1 0 100%;
    align-items: center;
    justify-content: center;
    box-sizing: border-box !important;
    min-height: max(48px, 2.9em) !important;
    margin: 0 !important;
    padding: 0.3em 1em !important;
    border: 1px solid transparent !important;
    border-radius: var(--_radius) !important;
    background: var(--_accent) !important;
    box-shadow: var(--_depth) !important;
    color: var(--_on-accent) !important;
    font-weight: 700 !important;
    text-align: center;
    text-decoration: none !important;
    overflow-wrap: anywhere;
  }
  .onward slot ~ [part~='button'] {
    flex: 1;
    padding: 0 0.85em;
    background: none;
    box-shadow: none;
    color: inherit;
  }
`;
