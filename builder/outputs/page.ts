// A page that is the game alone: the HTML file, a course's page, and what a link opens.
import { languageOf } from '../site/languages.ts';
import { gameOf } from '../project/options.ts';
import type { Settings } from '../project/settings.ts';
import { tokens, withSettings, type Embed } from './embed.ts';
import { escapeText, tag } from './escape.ts';
import { gameMarkup } from './markup.ts';

export const PAGE_STYLE = [
  'body{margin:0;font-family:system-ui,sans-serif}',
  'main{display:flex;flex-direction:column;box-sizing:border-box;height:100dvh;min-height:300px;padding:clamp(0px,3vmin - 9px,16px)}',
  'main>div{flex:1;min-height:0}',
  'h1{margin:8px;font-size:1.5rem;text-align:center;overflow-wrap:anywhere}',
  'h1.unseen{position:absolute;margin:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}',
].join('');

export const titleOf = ({ title, heading, game, lang }: Settings) =>
  title || heading || languageOf(lang)?.gameNames[game] || gameOf(game).name;

export const rootAttributes = ({ lang, theme }: Settings) => ({
  lang: lang || 'en',
  dir: languageOf(lang)?.dir ?? 'ltr',
  style: `color-scheme:${theme || 'light dark'}`,
});

/** The game has a heading of its own, so the page shows its title only where one was typed. */
export function pageContent(embed: Embed): string {
  const { settings } = embed;
  return tag(
    'main',
    {},
    tag(
      'h1',
      { dir: 'auto', class: settings.title ? '' : 'unseen' },
      escapeText(titleOf(settings)),
    ),
    tag('div', { style: tokens(embed).join(';') }, gameMarkup(withSettings(embed, { fit: 'on' }))),
  );
}

export const htmlDocument = (settings: Settings, style: string, body: string) =>
  `<!doctype html>\n${tag(
    'html',
    rootAttributes(settings),
    `
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeText(titleOf(settings))}</title>
<style>${style}</style>
</head>
<body>
${body}
</body>
`,
  )}\n`;

/** `scripts` is markup. */
export const gamePage = (embed: Embed, scripts: string, style = '') =>
  htmlDocument(embed.settings, PAGE_STYLE + style, `${pageContent(embed)}\n${scripts}`);

export const fileStem = (settings: Settings) =>
  titleOf(settings)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-') ?? settings.game;
