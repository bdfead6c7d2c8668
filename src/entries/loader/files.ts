// The files are classic scripts, not modules: they need no CORS header, and a download that has
// failed can be tried again, which browsers refuse for a module.

interface Policy {
  createScriptURL(address: string): string;
}
declare const window: { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };

const own = document.currentScript as HTMLScriptElement;
const base = new URL(own.dataset.base?.replace(/\/?$/, '/') ?? own.src, document.baseURI);
const rules: Policy = { createScriptURL: (name) => `${new URL(`${name}.${BUILT.id}.js`, base)}` };
const downloads = new Map<string, Promise<unknown>>();
let policy: Policy | undefined;

function request(name: string) {
  return new Promise((resolve, reject) => {
    // A file runs nothing: it leaves a part or a language on its own element.
    const script: HTMLScriptElement & { contents?: unknown } = document.createElement('script');
    policy ??= window.trustedTypes?.createPolicy('memory-games', rules) ?? rules;
    script.src = policy.createScriptURL(name);
    script.nonce = own.nonce;
    // A server may answer a missing file with a page, which loads and leaves nothing.
    script.onload = script.onerror = () => {
      script.remove();
      if (script.contents) return resolve(script.contents);
      downloads.delete(name);
      reject();
    };
    document.head.append(script);
  });
}

/** Fetches one of the loader's own files, once unless it fails. */
export function download<Contents>(name: string) {
  if (!downloads.has(name)) downloads.set(name, request(name));
  return downloads.get(name) as Promise<Contents>;
}
