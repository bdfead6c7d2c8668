// English stands beside the code that says it, so that a page loads only its own game's.
import { laterStrings as matchLater } from '../games/memory-match/later-strings.js';
import { strings as match } from '../games/memory-match/strings.js';
import { strings as test } from '../games/memory-test/strings.js';
import { strings as position } from '../games/position-memory/strings.js';
import type { Catalog, Language } from '../runtime/language/messages.js';
import { laterStrings } from '../ui/later-strings.js';
import { commonStrings } from '../ui/strings.js';

const messages = {
  ...commonStrings,
  ...laterStrings,
  ...position,
  ...match,
  ...matchLater,
  ...test,
};

export interface Locale extends Language {
  messages: Catalog<keyof typeof messages>;
}

export default { lang: 'en', name: 'English', dir: 'ltr', messages } satisfies Locale;
