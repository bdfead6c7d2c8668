// English is in each game. The modules have Spanish too.
import spanish from '../locales/es.js';
import { addLanguage } from '../languages/messages.js';

addLanguage(spanish);
