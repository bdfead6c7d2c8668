import { html } from 'lit';

const icon = (path: string) =>
  html`<svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true"><path d=${path} /></svg>`;

/** A picture, and a note of music. */
export const MEDIA_ICON = icon(
  'M10 12.5H1v-10h13V5M1 10.5l3.5-4 4 4.5M10 5.5h.01M15.5 16V7.5l3.5 2M15.5 16a2 2 0 11-4 0 2 2 0 014 0',
);
export const REMOVE_ICON = icon('M5 5l10 10M15 5L5 15');
export const UNDO_ICON = icon('M7 4L3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 010 8.5H8');
export const REDO_ICON = icon('M13 4l3.5 3.5L13 11M16 7.5H8A4.25 4.25 0 008 16h4');
export const PLAY_ICON = icon('M3 8v4h3l4 3.5v-11L6 8zM13 7.5a3.5 3.5 0 010 5M15 5a7 7 0 010 10');
