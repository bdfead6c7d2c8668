import { addLanguage, addLocale } from '../languages/messages.js';
import { clearRecords } from '../storage/clear-records.js';
import { mount } from '../shell/mount.js';
import type { Code } from './page-api.js';

export const code: Code = { mount, addLocale, clearRecords, addLanguage };
