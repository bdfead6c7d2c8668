// What no plain first screen needs. See page/later-code.ts.
export { mendClashes } from './storage/clashes.js';
export { Visits } from './visits/visits.js';
