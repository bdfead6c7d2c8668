// Outputs that have the script, the pictures and the sounds inside them.
import { toBase64 } from '../base64.ts';
import { withProject } from '../project/embedded.ts';
import type { Project } from '../project/types.ts';
import type { Embed } from './embed.ts';
import { escapeScript } from './escape.ts';
import { snippet } from './markup.ts';
import { carrying } from './media.ts';
import { gamePage } from './page.ts';
import { scriptSource } from './scripts.ts';

/** The script travels as an address, because a CMS's text filters rewrite inline code. */
export async function selfContainedSnippet(embed: Embed): Promise<string> {
  const source = toBase64(new TextEncoder().encode(await scriptSource(embed.settings)));
  const script = `data:text/javascript;charset=utf-8;base64,${source}`;
  return snippet({ ...(await carrying(embed)), isFramed: true }, [script]);
}

export async function htmlFile(embed: Embed, project: Project): Promise<string> {
  const source = escapeScript(await scriptSource(embed.settings));
  return withProject(gamePage(await carrying(embed), `<script>${source}</script>`), project);
}
