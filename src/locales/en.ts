// English stands beside the code that says it, so that a page loads only its own game's.
import { loaderStrings } from '../entries/loader/strings.js';
import { strings as match } from '../games/memory-match/strings.js';
import { strings as quiz } from '../games/memory-quiz/strings.js';
import { strings as test } from '../games/memory-test/strings.js';
import { strings as position } from '../games/position-memory/strings.js';
import type { Catalog, Language } from '../languages/messages.js';
import { commonStrings } from '../ui/strings.js';

const messages = {
  ...commonStrings,
  ...loaderStrings,
  ...position,
  ...match,
  ...quiz,
  ...test,
};

export interface Locale extends Language {
  messages: Catalog<keyof typeof messages>;
}

export default { lang: 'en', name: 'English', dir: 'ltr', messages } satisfies Locale;
