// The link that opens the game alone.
import { PLAY_PAGE, siteAddress } from '../site/files.ts';
import { writeFragment } from '../project/link.ts';
import { checkSettings } from '../project/settings.ts';
import { showsNotes, type Embed } from './embed.ts';

const SITE_SETTINGS = [
  'script',
  'language-script',
  'stylesheet',
  'media-folder',
  'analytics',
  'closing-link',
  'closing-label',
];

/** Without what is about the maker's own site, or would let a stranger's link lead elsewhere. */
export function forLink(embed: Embed): Embed {
  const kept = Object.entries(embed.settings).filter(([name]) => !SITE_SETTINGS.includes(name));
  return { ...embed, settings: checkSettings(Object.fromEntries(kept)) };
}

/** Undefined where the list is too long for a link. */
export function playLink(embed: Embed): string | undefined {
  const { settings, pairs, cardBack } = forLink(embed);
  const hasNotes = showsNotes(embed);
  const rows = pairs.map((pair) => (hasNotes ? pair : { ...pair, note: '' }));
  const fragment = writeFragment({ settings, rows, cardBack });
  return fragment && `${siteAddress(PLAY_PAGE)}#${fragment}`;
}
