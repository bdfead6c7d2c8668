// A SCORM 1.2 package: one page, which is the course's only activity.
import { strToU8, zipSync } from 'fflate';
import { withProject } from '../project/embedded.ts';
import type { Project } from '../project/types.ts';
import { COURSE_MANIFEST, COURSE_PAGE, gameScriptFile, SCORM_FILE } from '../site/files.ts';
import { hash } from '../../src/core/random.ts';
import { fetchText } from '../transfer.ts';
import type { Embed } from './embed.ts';
import { escapeText } from './escape.ts';
import { scriptTags } from './markup.ts';
import { inFolder, mediaEntries, uploadNames } from './media.ts';
import { gamePage, titleOf } from './page.ts';
import { scriptSource } from './scripts.ts';

const MEDIA = 'media/';
/** A mark is one learner's, and the page's address is of no use to anyone else. */
const FOR_A_MARK = '::part(players),::part(share){display:none}';
/** XML has no way to write these, not even as a reference. */
const NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function manifest(title: string, paths: string[]): string {
  const name = `<title>${escapeText(title.replace(NOT_IN_XML, ' '))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="memory-games-${hash(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${name}
      <item identifier="game" identifierref="page">${name}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${COURSE_PAGE}">
      ${paths.map((path) => `<file href="${path}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}

export async function scormPackage(embed: Embed, project: Project) {
  const { settings } = embed;
  const script = gameScriptFile(settings.game);
  // The reporter comes first, so that the game finds the learner's store when it starts.
  const scripts = scriptTags([SCORM_FILE, script]);
  const alone = { ...embed, settings: { ...settings, players: '' }, isFramed: true };
  const page = gamePage(inFolder(alone, MEDIA), scripts, FOR_A_MARK);
  const files = {
    [COURSE_PAGE]: strToU8(await withProject(page, project, uploadNames(embed))),
    [SCORM_FILE]: strToU8(await fetchText(SCORM_FILE)),
    [script]: strToU8(await scriptSource(settings)),
    ...(await mediaEntries(embed, MEDIA)),
  };
  const listing = strToU8(manifest(titleOf(settings), Object.keys(files)));
  return zipSync({ [COURSE_MANIFEST]: listing, ...files });
}
