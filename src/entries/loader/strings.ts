export const loaderStrings = {
  unloaded: 'The game did not load. Check your connection.',
  'unloaded.retry': 'Try again',
};
