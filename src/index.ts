import './entries/built-in-languages.js';

// The shell comes first, so that no game reads storage before its shell's options apply.
export * from './shell/define.js';
export * from './games/position-memory/define.js';
export * from './games/memory-match/define.js';
export * from './games/memory-quiz/define.js';
export * from './games/memory-test/define.js';
export * from './entries/shared-exports.js';
export { mount } from './shell/mount.js';
