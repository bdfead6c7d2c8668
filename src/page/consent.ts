import { release } from '../storage/held-edits.js';
import { warnOnce } from './dom.js';
import { updateGames } from './elements.js';

const ATTRIBUTE = 'data-game-consent';
const PURPOSES = ['storage', 'analytics'] as const;

/** The gate behind which edits wait for the attribute. */
export const PAGE_CONSENT = {};

let observer: MutationObserver | undefined;

/** For the page's life: records still wait for consent once their game has left. */
function watch() {
  observer = new MutationObserver(() => {
    if (isAllowed('storage')) release(PAGE_CONSENT);
    updateGames();
  });
  observer.observe(document.documentElement, { attributeFilter: [ATTRIBUTE] });
}

/** Reads the page each time, so that a refusal holds from the moment that it is set. */
export function isAllowed(purpose: (typeof PURPOSES)[number]) {
  if (!observer) watch();
  const value = document.documentElement.getAttribute(ATTRIBUTE);
  if (value === null) return true;
  const words: string[] = value.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (words.some((word) => ![...PURPOSES, 'none'].includes(word))) {
    warnOnce(
      document,
      `<html> has an unknown ${ATTRIBUTE}="${value}". Allowed: ${PURPOSES.join(', ')}.`,
    );
  }
  return words.includes(purpose);
}
