import { html } from 'lit';
import type { Wording } from '../answers/types.ts';
import { lacksScore, needsScore, takesScore } from '../project/closing.ts';
import { takesLimit } from '../project/game-limit.ts';
import { allowedValue, BUILDER_OPTIONS, MOST_LETTERS } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import { select, warning, type Offer, type Offers } from './fields.ts';
import { addressSetting, textSetting } from './text-settings.ts';

type Name = keyof typeof BUILDER_OPTIONS;

const SCORES: Record<string, string> = {
  'memory-test': 'The least, such as 7. Try the game to see what is hard.',
  'position-memory': 'The least, at 200 points a round.',
};

export const NO_SCORE = 'Everyone who plays this game finishes it. Say what score wins the prize.';

export function closingFields(store: Store): Offers {
  const { settings } = store;
  const offer = (name: Name, draw: (words: Wording & { label: string }) => unknown): Offer => {
    const { label } = BUILDER_OPTIONS[name];
    return { label, draw: (words) => draw({ label, ...words }) };
  };
  const text = (name: Name, own: Wording = {}, maxLength?: number) =>
    offer(name, (words) => textSetting(store, name, { maxLength, ...own, ...words }));
  const message = (name: Name, hint: string) => text(name, { hint }, MOST_LETTERS.message);

  function score(name: Name, ifEmpty: string | false) {
    const typed = settings[name].trim();
    const fault = typed
      ? !allowedValue(BUILDER_OPTIONS[name], typed) &&
        'That is not used. Type a whole number above 0.'
      : ifEmpty;
    return offer(
      name,
      (words) =>
        html`<div class="stack">
          ${textSetting(store, name, { hint: SCORES[settings.game], isNumber: true, ...words })}
          ${warning(fault)}
        </div>`,
    );
  }

  const stars = offer('closing-bonus-stars', (words) =>
    select(
      'closing-bonus-stars',
      words,
      Object.entries(BUILDER_OPTIONS['closing-bonus-stars'].values!),
      settings['closing-bonus-stars'] || '3',
      (value) => store.set({ 'closing-bonus-stars': value }),
    ),
  );

  const byScore = needsScore(settings);
  const hasBonus = !!(settings['closing-bonus'] || settings['closing-bonus-code']);
  const offersScore = byScore || (takesScore(settings) && !!settings['closing-score']);
  const canLose = !byScore && (takesLimit(settings) || settings.game === 'position-memory');
  const bonus = {
    'closing-bonus': message(
      'closing-bonus',
      'Shown in the usual one’s place, with the same link.',
    ),
    'closing-bonus-code': text('closing-bonus-code'),
    ...(byScore
      ? {
          'closing-bonus-score': score(
            'closing-bonus-score',
            hasBonus && 'A better win needs a score, or it is left out.',
          ),
        }
      : { 'closing-bonus-stars': stars }),
  };
  return {
    closing: message('closing', 'Shown with the result, to those who finish.'),
    'closing-score': offersScore
      ? score('closing-score', lacksScore(settings) && NO_SCORE)
      : undefined,
    'closing-code': text('closing-code', {
      hint: 'A code in a page is no secret: limit its use in your shop.',
    }),
    'closing-link': offer('closing-link', (words) =>
      addressSetting(store, 'closing-link', { placeholder: 'https://', ...words }),
    ),
    'closing-label': settings['closing-link'] ? text('closing-label') : undefined,
    ...((hasBonus || settings['closing-code'] || settings.making === 'prize') && bonus),
    'closing-loss': canLose ? message('closing-loss', 'The game offers another try.') : undefined,
  };
}
