import type { GameEventDetail } from '../../run/events.js';
import type { TrackerName } from './names.js';

type Fields = Record<string, unknown>;

/** What each tracker's own snippet leaves on the page. */
interface TrackerGlobals {
  dataLayer?: { push(message: Fields): unknown };
  gtag?(command: 'event', name: string, parameters: Fields): unknown;
  plausible?(name: string, options: { props: Fields }): unknown;
  _paq?: { push(command: unknown[]): unknown };
  umami?: { track(name: string, data: Fields): unknown };
}

type Sender = (page: TrackerGlobals, name: string, detail: GameEventDetail) => unknown;

/** GA4's limit on a value, the strictest of the five. */
const MAX_TEXT_LENGTH = 100;
const HALF_AN_EMOJI = /[\ud800-\udbff]$/;

/** Some trackers bill by the field. */
const UNTRACKED = ['stars', 'deckDone', 'protocol', 'run'];

const snakeCase = (key: string) => key.replace(/[A-Z]/g, '_$&').toLowerCase();

const clip = (value: unknown) =>
  typeof value === 'string' ? value.slice(0, MAX_TEXT_LENGTH).replace(HALF_AN_EMOJI, '') : value;

const toFields = (detail: GameEventDetail, keepNulls?: boolean): Fields =>
  Object.fromEntries(
    Object.entries(detail)
      .filter(([, value]) => keepNulls || value !== null)
      .filter(([key]) => !UNTRACKED.includes(key))
      .map(([key, value]) => [snakeCase(key), clip(value)]),
  );

/** The data layer's variables are the whole site's, which may have a `score` of its own. */
const prefixed = (fields: Fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [`game_${key === 'game' ? 'name' : key}`, value]),
  );

const SENDERS: Record<TrackerName, Sender> = {
  // The data layer keeps old values, so only a null clears the last run's score.
  gtm: (page, event, detail) =>
    page.dataLayer?.push({ event, ...prefixed(toFields(detail, true)) }),
  ga4: (page, name, detail) => page.gtag?.('event', name, toFields(detail)),
  plausible: (page, name, detail) => page.plausible?.(name, { props: toFields(detail) }),
  // Matomo has room only for a category, an action, a name and a number.
  matomo: (page, action, { game, variant, outcome, score }) =>
    page._paq?.push([
      'trackEvent',
      game,
      action,
      ...(outcome ? [`${variant}:${outcome}`, score ?? undefined] : [variant]),
    ]),
  umami: (page, name, detail) => page.umami?.track(name, toFields(detail)),
};

const GLOBALS: Record<TrackerName, keyof TrackerGlobals> = {
  gtm: 'dataLayer',
  ga4: 'gtag',
  plausible: 'plausible',
  matomo: '_paq',
  umami: 'umami',
};

export const isLoaded = (tracker: TrackerName) => GLOBALS[tracker] in window;

/** Passes one event to those of `trackers` that the page has loaded. */
export function send(
  trackers: readonly TrackerName[],
  name: string,
  detail: GameEventDetail,
): void {
  trackers.forEach(async (tracker) => {
    try {
      await SENDERS[tracker](window as TrackerGlobals, name, detail);
    } catch {
      // A tracker that throws or rejects must not stop the game, or the trackers after it.
    }
  });
}
