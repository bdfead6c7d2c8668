// Outputs that have the script, the pictures and the sounds inside them.
import { toBase64 } from '../base64.ts';
import { withProject } from '../project/embedded.ts';
import type { Project } from '../project/types.ts';
import { carrying, SHARING_SCRIPT } from './carried.ts';
import type { Embed } from './embed.ts';
import { escapeScript } from './escape.ts';
import { snippet } from './markup.ts';
import { gamePage } from './page.ts';
import { scriptSource } from './scripts.ts';

const carriedScript = async ({ settings }: Embed) =>
  SHARING_SCRIPT + (await scriptSource(settings));

/** The script travels as an address, because a CMS's text filters rewrite inline code. */
export async function selfContainedSnippet(embed: Embed): Promise<string> {
  const source = toBase64(new TextEncoder().encode(await carriedScript(embed)));
  const script = `data:text/javascript;charset=utf-8;base64,${source}`;
  return carrying({ ...embed, isFramed: true }, (carried) => snippet(carried, [script]));
}

export async function htmlFile(embed: Embed, project: Project): Promise<string> {
  const source = escapeScript(await carriedScript(embed));
  const page = await carrying(embed, (carried) => gamePage(carried, `<script>${source}</script>`));
  return withProject(page, project);
}
