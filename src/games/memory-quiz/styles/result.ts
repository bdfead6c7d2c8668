import { css } from 'lit';

export const result = css`
  .missed {
    width: min(100%, 20em);
  }
  .missed ul {
    padding: 0;
  }
  .missed li {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 1em;
    padding: 0.25em 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .missed li > * {
    width: fit-content;
  }
  .missed li > :first-child {
    justify-self: end;
    text-align: end;
  }
  .missed li > :last-child {
    font-weight: 700;
  }
  .missed img {
    max-width: 6em;
    height: 2.75em;
    border-radius: min(var(--_radius), 0.4em);
    object-fit: contain;
  }
`;
