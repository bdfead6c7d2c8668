// Only `resume` and the daily need it for a first screen. See ../page/later-code.ts.
export { Visits } from './visits.js';
