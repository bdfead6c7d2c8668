import { html, nothing } from 'lit';
import { siteAddress } from '../site/files.ts';
import type { Options } from '../../src/core/options.ts';
import { GAMES } from '../../src/games/definitions.ts';
import { embedOf, optionsInUse } from '../outputs/embed.ts';
import { BUILDER_OPTIONS, MOST_LETTERS } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import { speechWarning } from './cards/languages.ts';
import { folded, select, step, tiles, warning } from './fields.ts';
import { optionFields } from './option-fields.ts';
import { addressSetting, textSetting } from './text-settings.ts';

const ABOUT: Record<string, string> = {
  'memory-match': 'Find the pairs. Takes your own words, photos and sounds.',
  'position-memory': 'Put each object back where it stood.',
  'memory-test': 'Recall digits, sequences and places.',
};

function seedFields(store: Store) {
  const { seed = '' } = store.settings;
  // An emptied name field must not vanish under the user's cursor.
  const isNamed = (seed && seed !== 'daily') || document.activeElement?.id === 'seed';
  const deals: [string, string][] = [
    ['', 'A new one each time'],
    ['daily', 'One shared puzzle a day'],
    ['puzzle-1', 'Always the same one'],
  ];
  return [
    select('deal', { label: 'Puzzle' }, deals, isNamed ? 'puzzle-1' : seed, (value) =>
      store.set({ seed: value }),
    ),
    isNamed
      ? textSetting(store, 'seed', { label: 'Puzzle name', hint: 'Another name, another puzzle.' })
      : nothing,
  ];
}

/** Not a tick box, since "off" says more than saying nothing. */
const soundField = (store: Store) =>
  select(
    'sound',
    { label: 'Sound at the start', hint: 'Off also silences spoken cards and recordings.' },
    [
      ['', 'Only for cards that speak'],
      ['on', 'On'],
      ['off', 'Off'],
    ],
    store.settings.sound ?? '',
    (sound) => store.set({ sound }),
  );

function closingFields(store: Store) {
  const { closing, 'closing-link': link } = store.settings;
  return folded(
    'A message at the end',
    !!(closing || link),
    html`${textSetting(store, 'closing', {
        label: BUILDER_OPTIONS.closing.label,
        hint: 'Shown with the result, to those who finish.',
        maxLength: MOST_LETTERS.message,
      })}
      <div class="fields">
        ${addressSetting(store, 'closing-link', { placeholder: 'https://' })}
        ${textSetting(store, 'closing-label', { label: BUILDER_OPTIONS['closing-label'].label })}
      </div>`,
  );
}

export function gameStep(store: Store) {
  const games = GAMES.map(({ tag, name }) => ({
    content: html`<img src=${siteAddress(`icons/${tag}.svg`)} alt="" width="48" height="48" />
      <b>${name}</b> <span class="hint">${ABOUT[tag]}</span>`,
    checked: tag === store.settings.game,
    choose: () => store.set({ game: tag }),
  }));
  return step('Pick a game', tiles('games', 'Game', games));
}

/** Choices that are each allowed, and together do less than they seem to. */
function clashOf(options: Options, store: Store): string | undefined {
  const { settings } = store;
  const isSpoken = options.speak && settings.speak === 'on';
  if (isSpoken && settings.sound === 'off') return 'With sound off, the cards start silent.';
  const wrongVoice = isSpoken && speechWarning(store);
  if (wrongVoice) return wrongVoice;
  const players = options.players?.parse(settings.players || '1', () => undefined) ?? 1;
  if (settings.seed === 'daily' && players !== 1) {
    return 'With several players, the daily puzzle is practice and keeps no streak.';
  }
  return undefined;
}

/** It follows the cards, since several options are about them. */
export function playStep(store: Store) {
  const options = optionsInUse(embedOf(store.project, store.deck));
  return step(
    'Choose how it plays',
    html`${optionFields(store, options, 'More options', { seed: seedFields, sound: soundField })}
    ${warning(clashOf(options, store))} ${closingFields(store)}`,
  );
}
