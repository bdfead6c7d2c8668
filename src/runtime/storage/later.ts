// No first screen has written anything. See ../page/later-code.ts.
export { mendClashes } from './clashes.js';
