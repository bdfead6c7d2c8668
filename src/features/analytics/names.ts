export const TRACKERS = {
  gtm: 'Google Tag Manager',
  ga4: 'Google Analytics 4',
  plausible: 'Plausible',
  matomo: 'Matomo',
  umami: 'Umami',
};

export type TrackerName = keyof typeof TRACKERS;

export const STEPS = {
  view: 'Saw it',
  start: 'Started',
  end: 'Finished',
  share: 'Shared',
  link: 'Followed the link',
};

export type Step = keyof typeof STEPS;
