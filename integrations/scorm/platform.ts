// The SCORM 1.2 calls. A platform that is missing, refuses or throws gives `false` or no text.

/** Every argument and answer is a string, though some platforms answer with a boolean. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

export interface Platform {
  start(): boolean;
  get(name: string): string;
  set(name: string, value: string): boolean;
  commit(): boolean;
  finish(): boolean;
}

function orNothing<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

const withParents = (view?: Window | null): Window[] =>
  view ? [view, ...withParents(view.parent === view ? null : view.parent)] : [];

/** Reading a window of another origin throws, and an element with the id "API" is a global too. */
const findApi = () =>
  [...withParents(window), ...withParents(window.top?.opener)]
    .map((view) => view as Window & { API?: Api })
    .find((view) => orNothing(() => view.API?.LMSInitialize))?.API;

export function findPlatform(): Platform {
  const found = findApi();
  /** Only between a start and a finish. */
  let api: Api | undefined;
  const warned = new Set<string>();

  function succeeds(what: string, call: (api: Api) => unknown) {
    if (!api) return false;
    if (String(orNothing(() => call(api!))) === 'true') return true;
    if (!warned.has(what)) console.warn(`memory-games: The course platform refused ${what}.`);
    warned.add(what);
    return false;
  }

  if (!found) console.warn('memory-games: Found no SCORM 1.2 platform, so nothing is recorded.');

  return {
    start() {
      api = found;
      if (!succeeds('LMSInitialize', (api) => api.LMSInitialize(''))) api = undefined;
      return !!api;
    },
    get: (name) => String(orNothing(() => api?.LMSGetValue(name)) ?? ''),
    set: (name, value) => succeeds(name, (api) => api.LMSSetValue(name, value)),
    commit: () => succeeds('LMSCommit', (api) => api.LMSCommit('')),
    finish() {
      const isFinished = succeeds('LMSFinish', (api) => api.LMSFinish(''));
      api = undefined;
      return isFinished;
    },
  };
}
