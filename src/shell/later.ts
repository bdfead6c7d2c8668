// What a shell needs only for its cover and its trackers. See runtime/page/later-code.ts.
export { track } from './analytics.js';
export { coverStyles } from './cover-styles.js';
export { ShellCover } from './shell-cover.js';
