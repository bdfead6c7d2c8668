/** Files that the site offers, beside its pages. */
export const SCRIPT_FILE = 'memory-games.min.js';
export const SCORM_FILE = 'scorm.min.js';
export const PLUGIN_FILE = 'memory-games-wordpress.zip';
export const BUILDER_FILE = 'memory-games-builder.html';
export const RESULTS_PAGE = 'results.html';
export const PLAY_PAGE = 'play.html';

/** The element in which the one-file builder holds the site's files: `data:` addresses, by path. */
export const CARRIED_FILES_ID = 'site-files';

const carried: Record<string, string> | null = JSON.parse(
  globalThis.document?.getElementById(CARRIED_FILES_ID)?.textContent ?? 'null',
);

export const IS_ONE_FILE = !!carried;

export const siteAddress = (file: string) =>
  carried?.[file] ?? new URL(file, document.baseURI).href;
