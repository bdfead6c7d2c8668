// English is in each game. The loader alone leaves Spanish out, and fetches it like the others.
import spanish from '../locales/es.js';
import { addLanguage } from '../languages/messages.js';

addLanguage(spanish);
