// The messages that a result can end with, from the settings. The WordPress plugin follows this.
import { usableLink } from '../address.ts';
import { prize } from '../answers/prize.ts';
import type { Values } from '../answers/types.ts';
import { gameOf } from './options.ts';

/** Which settings make which `slot="result"` child. Both kinds of win have the one link. */
export const CLOSINGS = [
  { outcome: 'completed', text: 'closing', code: 'closing-code', score: 'closing-score' },
  {
    outcome: 'completed',
    text: 'closing-bonus',
    code: 'closing-bonus-code',
    score: 'closing-bonus-score',
    stars: 'closing-bonus-stars',
  },
  { outcome: 'failed', text: 'closing-loss' },
] as const;

/** What is not stated is empty. */
export interface ClosingMessage {
  outcome: 'completed' | 'failed';
  text: string;
  code: string;
  /** The least that earns it. */
  stars: string;
  score: string;
  link: string;
  label: string;
}

/** Whether every run ends in a mistake, so that only a score can tell a winner. It has no stars. */
export const needsScore = ({ game, mode }: Values) =>
  game === 'memory-test' || (game === 'position-memory' && mode === 'endless');

/** Memory Match's score is a time, so it has only stars. */
export const takesScore = ({ game = '' }: Values) => gameOf(game).records.better(0, 1) === 1;

/** A prize that anyone would get, for playing at all. */
export const lacksScore = (settings: Values) =>
  needsScore(settings) &&
  !settings['closing-score'] &&
  !!(settings['closing-code'] || settings.making === 'prize');

export const NO_PRIZE = 'Winners are told of a prize, but given no code and no link.';

/** A prize game that still has its opening words, and nothing to hand over. */
export const promisesInVain = (settings: Values) =>
  settings.closing === prize.defaults.closing &&
  !closingMessages(settings).some(({ code, link }) => code || link);

export function closingMessages(settings: Values): ClosingMessage[] {
  const link = usableLink(settings['closing-link'] ?? '');
  const [win, bonus, loss] = CLOSINGS.map(({ outcome, ...names }): ClosingMessage => {
    const value = (key: string) => settings[(names as Values)[key] ?? ''] ?? '';
    const isWin = outcome === 'completed';
    return {
      outcome,
      text: value('text'),
      code: value('code'),
      stars: 'stars' in names && !needsScore(settings) ? value('stars') || '3' : '',
      score: ('stars' in names ? needsScore : takesScore)(settings) ? value('score') : '',
      link: isWin ? link : '',
      label: isWin && link ? settings['closing-label'] || link : '',
    };
  }) as [ClosingMessage, ClosingMessage, ClosingMessage];
  return [
    ...((win.text || win.code || link) && !lacksScore(settings) ? [win] : []),
    ...((bonus.text || bonus.code) && (bonus.stars || bonus.score) ? [bonus] : []),
    ...(loss.text && !needsScore(settings) ? [loss] : []),
  ];
}
