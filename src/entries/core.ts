// The part that every game needs. It runs first, so that no game reads storage before its shell's
// options apply.
import '../shell/define.js';

export { addLanguage, addLocale } from '../languages/messages.js';
export { clearRecords } from '../storage/clear-records.js';
export { mount } from '../shell/mount.js';
