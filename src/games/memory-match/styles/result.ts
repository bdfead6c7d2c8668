import { css } from 'lit';

export const result = css`
  .encore > span > span {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    place-self: stretch;
  }
  .encore .check {
    width: 50%;
    color: var(--_success);
    stroke-width: 3;
  }
  .figures .stat,
  .verdict {
    overflow-wrap: anywhere;
  }
  /* With no stars, the winner's name is the moment. */
  .verdict:first-child .title {
    font-size: clamp(1.5em, 9cqmin, 4em);
  }
  .review {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    gap: 0 1.5em;
    width: min(100%, 58em);
    padding: 0;
    font-size: 0.875em;
    text-align: start;
  }
  .review:has(img) {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10.5em), 1fr));
    column-gap: 1em;
  }
  .review.plain {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9em), 1fr));
  }
  /* It would only stand between a winner's code and the way to use it. */
  .ticket ~ .review.plain {
    display: none;
  }
  .review:has(.noted) {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr));
  }
  .review li {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    gap: 0.1em 0.6em;
    padding: 0.3em 0;
    border-bottom: 1px solid var(--_border);
    overflow-wrap: anywhere;
  }
  .review li > :nth-child(2):not(.tag, p) {
    font-weight: 700;
  }
  /* Words stay beside their picture, on as many lines as they need. */
  .review li > :first-child:has(img) + :not(.tag, p, :has(img)) {
    flex: 1;
    max-width: 100%;
    overflow-wrap: break-word;
  }
  .review p {
    width: 100%;
    color: var(--_muted);
    font-size: max(12px, 0.9em);
  }
  .review img {
    width: 3em;
    height: 3em;
    border-radius: min(var(--_radius), 0.4em);
  }
  .tag {
    margin-inline-start: auto;
    padding: 0.1em 0.5em;
    border: 1px solid var(--_danger);
    border-radius: var(--_radius);
    font-size: 0.86em;
    white-space: nowrap;
  }
`;
