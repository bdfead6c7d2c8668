import { SCRIPT_FILE, siteAddress } from '../../site/files.ts';
import { loadLanguage } from '../../site/language-files.ts';
import { openOffstage } from '../../offstage.ts';
import type { Embed } from '../../outputs/embed.ts';
import { measure } from '../../outputs/measure.ts';
import { trialPage } from '../../outputs/trial-page.ts';

export const EMPTY_PAGE = trialPage([siteAddress(SCRIPT_FILE)]);

let ruler: Promise<HTMLIFrameElement> | undefined;

export async function measureOffstage(embed: Embed) {
  const page = (await (ruler ??= openOffstage('Ruler', EMPTY_PAGE))).contentDocument!;
  await loadLanguage(page, embed.settings.lang);
  return measure(embed, page);
}
