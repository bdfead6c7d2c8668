// The page that a link or a QR code opens. Anyone may have written the link.
import { embedOf } from './outputs/embed.ts';
import { PAGE_STYLE, pageContent, rootAttributes, titleOf } from './outputs/page.ts';
import { forLink } from './outputs/play-link.ts';
import { gameScriptFile, loadScript } from './site/files.ts';
import { loadLanguage } from './site/language-files.ts';
import { deckOf, obstacleTo } from './project/deck.ts';
import { Refusal } from './project/limits.ts';
import { CUT_SHORT, readFragment } from './project/link.ts';

async function show(fragment: string) {
  // Every link to this page names its game.
  if (!new URLSearchParams(fragment).has('game')) throw new Refusal(CUT_SHORT);
  const project = readFragment(fragment);
  const deck = deckOf(project.rows);
  const obstacle = obstacleTo(project.settings, deck);
  if (obstacle) throw new Refusal(obstacle);
  const embed = forLink(embedOf(project, deck));
  for (const [name, value] of Object.entries(rootAttributes(embed.settings))) {
    document.documentElement.setAttribute(name, value);
  }
  document.title = titleOf(embed.settings);
  // Or Share would leave out the fragment, which is the game.
  const href = `${location.origin}${location.pathname}#${fragment}`;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href }));
  const script = gameScriptFile(embed.settings.game);
  const [hasGame] = await Promise.all([
    loadScript(document, script),
    loadLanguage(document, embed.settings.lang, script),
  ]);
  if (!hasGame) throw new Refusal('The game did not load. Check your connection, and reload.');
  document.body.innerHTML = pageContent(embed);
}

document.head.append(Object.assign(document.createElement('style'), { textContent: PAGE_STYLE }));
addEventListener('hashchange', () => location.reload());
try {
  await show(location.hash.slice(1));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const alert = document.querySelector<HTMLElement>('#refusal')!;
  alert.querySelector('p')!.textContent = error.message;
  alert.hidden = false;
}
