// Which of the page's `slot="result"` children a result shows.
import { cleanValue } from '../../core/options.js';
import { hash } from '../../core/random.js';
import { warnOnce } from '../../page/dom.js';

export interface ClosingMessage {
  element: Element;
  outcome: 'won' | 'lost' | 'any';
  code: string;
  /** The least that earns it. NaN, which nothing reaches, for what is no number. */
  stars: number;
  score: number;
  isLink: boolean;
}

export interface Ending {
  /** Neither, for a run that is not the page's game, or not all of it. */
  outcome: 'won' | 'lost' | undefined;
  stars: number;
  /** -1 where the score is a time. */
  score: number;
  /** For an earlier win: the hash of its code, which a prize that was added since does not replace. */
  code?: string;
}

export const MESSAGE_ATTRIBUTES = ['data-outcome', 'data-stars', 'data-score', 'data-code'];

export function readMessage(element: Element): ClosingMessage {
  const [outcome, stars, score, code] = MESSAGE_ATTRIBUTES.map((name) =>
    cleanValue(element.getAttribute(name)),
  ) as [string, string, string, string];
  const least = (name: string, text: string) => {
    if (/^\d*$/.test(text)) return text ? +text : -1;
    warnOnce(
      element,
      `A closing message with data-${name}="${text}" never shows. It takes a whole number.`,
    );
    return NaN;
  };
  const isForWinner = outcome.toLowerCase() === 'completed' || stars || score || code;
  return {
    element,
    outcome: outcome.toLowerCase() === 'failed' ? 'lost' : isForWinner ? 'won' : 'any',
    code,
    stars: least('stars', stars),
    score: least('score', score),
    isLink: element.matches('a[href]'),
  };
}

const byDemand = (a: ClosingMessage, b: ClosingMessage) => b.stars - a.stars || b.score - a.score;

/** Of those that ask the same, all, but for a second code. */
function mostDemanding(earned: ClosingMessage[]) {
  const [top] = [...earned].sort(byDemand);
  const equals = earned.filter((message) => !byDemand(top!, message));
  const coded = equals.find(({ code }) => code);
  return equals.filter((message) => !message.code || message === coded);
}

/** Links are ranked apart from words, so that one link serves every prize. */
export function messagesFor(messages: ClosingMessage[], { outcome, stars, score, code }: Ending) {
  const earned = messages.filter(
    (message) =>
      message.outcome === 'won' &&
      outcome === 'won' &&
      stars >= message.stars &&
      score >= message.score &&
      (!code || !message.code || hash(message.code) === code),
  );
  const best = [false, true].flatMap((isLink) =>
    mostDemanding(earned.filter((message) => message.isLink === isLink)),
  );
  const shown = messages.filter((message) =>
    message.outcome === 'won'
      ? best.includes(message)
      : message.outcome === 'any' || message.outcome === outcome,
  );
  const [coded] = best.filter(({ code }) => code).sort(byDemand);
  return {
    shown,
    code: coded?.code,
    link: (best.find(({ isLink }) => isLink) ?? shown.find(({ isLink }) => isLink))?.element,
  };
}
