/** What the first release made of its links, where that is not what they would mean today. */
export function asReleased(given: Record<string, string>) {
  const file = /^(de|fr|pt|ja|ar)\b/.exec(given.lang ?? '')?.[0];
  const besideScript = file && given.script?.replace(/[^/]*([?#].*)?$/, `locales/${file}.js`);
  return {
    ...given,
    // It was about the list's first row.
    heading: '',
    sound: given.game === 'memory-test' && given.sound,
    'language-script': given['language-script'] || besideScript,
  };
}
