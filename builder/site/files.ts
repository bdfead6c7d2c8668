/** Files that the site offers, beside its pages. */
export const SCRIPT_FILE = 'memory-games.min.js';
export const gameScriptFile = (tag: string) => `${tag}.min.js`;
export const SCORM_FILE = 'scorm.min.js';
export const PLUGIN_FILE = 'memory-games-wordpress.zip';
export const BUILDER_FILE = 'memory-games-builder.html';
export const RESULTS_PAGE = 'results.html';
export const PLAY_PAGE = 'play.html';

/** In a course package. */
export const COURSE_PAGE = 'index.html';
export const COURSE_MANIFEST = 'imsmanifest.xml';

/** The element in which the one-file builder holds the site's files: `data:` addresses, by path. */
export const CARRIED_FILES_ID = 'site-files';

const carried: Record<string, string> | null = JSON.parse(
  globalThis.document?.getElementById(CARRIED_FILES_ID)?.textContent ?? 'null',
);

export const IS_ONE_FILE = !!carried;

export const siteAddress = (file: string) =>
  carried?.[file] ?? new URL(file, document.baseURI).href;

const downloads = new WeakMap<HTMLScriptElement, Promise<boolean>>();

/** Resolves once the page has run one of the site's scripts, or failed to, to whether it has. */
export async function loadScript(page: Document, file: string): Promise<boolean> {
  const src = siteAddress(file);
  const earlier = [...page.scripts].find((script) => script.src === src);
  if (earlier) return downloads.get(earlier) ?? true;

  const script = Object.assign(page.createElement('script'), { src });
  const download = new Promise<boolean>((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => {
      // So that asking again tries again.
      script.remove();
      resolve(false);
    };
  });
  downloads.set(script, download);
  page.head.append(script);
  return download;
}
