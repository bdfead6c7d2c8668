// Whoever wrote a link or a file must not get to choose whose code its reader publishes.
import { fullAddress } from '../address.ts';
import type { Settings } from './settings.ts';

const OWN_SITE_PATH = /^\/?[\w.~-]+(\/[\w.~-]+)*$/;
const SCRIPT_SETTINGS = ['script', 'language-script'];

const isForeignScript = ([name, value]: [string, string]) =>
  SCRIPT_SETTINGS.includes(name) && !!value && !OWN_SITE_PATH.test(fullAddress(value));

export const hasForeignScript = (settings: Settings) =>
  Object.entries(settings).some(isForeignScript);

export const withoutForeignScripts = (settings: Settings): Settings => ({
  ...settings,
  ...Object.fromEntries(
    Object.entries(settings)
      .filter(isForeignScript)
      .map(([name]) => [name, '']),
  ),
});
