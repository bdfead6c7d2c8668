// What only the result needs. See runtime/page/later-code.ts.
export { ended } from './view/result.js';
