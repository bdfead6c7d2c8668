import { css } from 'lit';

export const dailyStyles = css`
  .streak-badge {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.15em;
    font-size: 0.875em;
    font-weight: 800;
  }
  .streak-badge .shape {
    width: 1.2em;
  }
  .streak-card {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em 0.5em;
    width: min(100%, 22em);
    padding: 0.45em 0.7em 0.6em;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
  }
  /* Where height is short, the week goes beside the streak. */
  .filled .streak-card {
    width: min(100%, 30em);
    padding-inline: 0.3em;
  }
  .streak-card ~ .figures,
  .streak-card ~ details .figures {
    padding: 0;
    border: 0;
  }
  .streak-figures {
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: center;
    column-gap: 0.45em;
    line-height: 1.15;
    text-align: start;
  }
  .streak-figures .shape {
    grid-row: span 2;
    width: 2.1em;
    transform-origin: bottom;
  }
  .week-box {
    display: grid;
    flex: 1 0 auto;
    align-items: center;
  }
  /* The button lies over the days and not around them, so that a screen reader still reads each. */
  .week-box > * {
    grid-area: 1/1;
  }
  .week-box > button {
    align-self: stretch;
  }
  .week-box > button:hover {
    border-color: var(--_border);
  }
  .week {
    display: flex;
    justify-content: space-around;
  }
  .day {
    display: grid;
    justify-items: center;
    line-height: 1.3;
  }
  .today .label {
    color: var(--_text);
    font-weight: 800;
  }
  .dot {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 1px dashed var(--_muted);
    border-radius: 50%;
  }
  .played .dot {
    border: 1px solid transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .dot .line {
    width: 1.15em;
    stroke-width: 2.8;
  }
  .new .dot,
  .streak-card:has(.new) .shape {
    animation: flourish 0.5s calc(var(--_wait, 0s) + 0.6s) ease-out backwards;
  }
  /* Once the day's puzzle is done, sharing it is the next thing, and playing again is practice. */
  .for-sharing .primary {
    flex: none;
    padding: 0 0.9em;
    background: var(--_tile);
    box-shadow: inset 0 0 0 1px var(--_border);
    color: var(--_on-tile);
  }
  .for-sharing > :last-child {
    flex: 1;
    background: var(--_accent);
    box-shadow: var(--_depth);
    color: var(--_on-accent);
  }

  .calendar {
    justify-self: center;
    width: min(100% - 8px, 26em);
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .month .icon {
    display: grid;
    place-items: center;
  }
  [dir='rtl'] .onward-or-back {
    scale: -1 1;
  }
  .month [aria-disabled='true'],
  [part='day']:disabled {
    border-color: transparent;
    background: none;
    color: var(--_muted);
    cursor: default;
  }
  .month [aria-disabled='true'] svg {
    visibility: hidden;
  }
  /* Seven targets need more room than the narrowest game has. */
  .weekdays {
    display: none;
    text-align: center;
  }
  .weekdays,
  .days {
    grid-template-columns: repeat(var(--_week, 6), 1fr);
    gap: clamp(0px, 5cqi - 16px, 4px);
  }
  .days {
    display: grid;
    grid-template-rows: repeat(6, minmax(44px, auto));
  }
  @container (min-width: 316px) {
    .weekdays,
    .days {
      --_week: 7;
      display: grid;
    }
    .days > :first-child {
      grid-column-start: var(--_first);
    }
  }
  [part='day'] {
    display: grid;
    place-content: center;
    border: 1px solid var(--_surface);
    border-radius: min(var(--_radius), 10px);
    background: var(--_tile);
    box-shadow: inset 0 0 0 1px var(--_border);
    color: var(--_on-tile);
    font-size: 0.875em;
    line-height: 1.15;
  }
  [part='day']:disabled {
    box-shadow: none;
  }
  [part='day'].played {
    background: var(--_accent);
    box-shadow: none;
    color: var(--_on-accent);
  }
  [part='day'][aria-current] {
    font-weight: 800;
    text-decoration: underline;
  }
  [part='day'][aria-pressed='true'] {
    border: 2px solid var(--_text);
  }
  .marks {
    display: flex;
    justify-content: center;
  }
  .marks svg {
    width: min(0.9em, 13px);
  }
`;
