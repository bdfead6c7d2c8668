/** Removes these keys in every namespace. Imports nothing, since the loader holds it too. */
export function wipeBrowserStores(names: string[]) {
  for (const kind of ['localStorage', 'sessionStorage'] as const) {
    try {
      for (const key of Object.keys(window[kind])) {
        if (names.includes(key.split(':').pop()!)) window[kind].removeItem(key);
      }
    } catch {
      // A store that is missing holds nothing.
    }
  }
}
