import { withSettings, type Embed } from './embed.ts';
import { scriptTags } from './markup.ts';

/** An empty page in which a game is previewed or measured. */
export const trialPage = (
  scripts: string[],
) => `<!doctype html><html lang="en"><title>Preview</title>
<base target="_blank"><meta name="color-scheme" content="light dark">
<style>html{overflow:hidden}body{margin:0;padding:16px clamp(0px,50vw - 144px,16px);font-family:system-ui,sans-serif}</style>
${scriptTags(scripts)}`;

/** Trying a game out must not set the visitor's records. */
export const onTrial = (embed: Embed) => withSettings(embed, { storage: 'none', analytics: '' });
