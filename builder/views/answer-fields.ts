// Every field that the project has a use for, and which of them its answer shows.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Option, Options } from '../../src/core/options.ts';
import { answerOf, fieldsIn } from '../answers/index.ts';
import type { AnswerField } from '../answers/types.ts';
import { embedOf, optionsInUse, type Embed } from '../outputs/embed.ts';
import { boardOf } from '../project/game-limit.ts';
import { changesIn } from '../project/making.ts';
import { gameOf, hasCardBacks, SHELL_OPTIONS } from '../project/options.ts';
import type { Store } from '../project/store.ts';
import type { Pair } from '../project/types.ts';
import { cardBackField, fitField } from './card-back.ts';
import { languageFields, speechWarning } from './cards/languages.ts';
import { closingFields } from './closing-fields.ts';
import {
  field,
  select,
  step,
  valueOf,
  warning,
  type Labelled,
  type Offer,
  type Offers,
} from './fields.ts';
import { limitFields } from './limit-fields.ts';
import { lookFields } from './look-fields.ts';
import { optionField } from './option-fields.ts';
import { gameField } from './question.ts';
import { textSetting } from './text-settings.ts';

/** The seed, in the words of someone who has a page. */
function dealField(store: Store) {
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

/** Not a tick box where cards can speak, since "off" says more than saying nothing. */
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

const archiveField = (store: Store, words: Labelled) =>
  field(
    'archive',
    words,
    html`<input
      id="archive"
      type="date"
      aria-describedby="archive-hint"
      .value=${store.settings.archive ?? ''}
      @change=${(event: Event) => store.set({ archive: valueOf(event) })}
    />`,
  );

function optionOffers(store: Store, options: Options): Offers {
  const offer = (name: string, option: Option): Offer => ({
    label: option.label,
    draw: (words) => optionField(store, name, option, words),
  });
  return Object.fromEntries(Object.entries(options).map(([name, it]) => [name, offer(name, it)]));
}

function playOffers(store: Store, embed: Embed): Offers {
  const { takesDeck } = gameOf(store.settings.game);
  const options = optionsInUse(embed);
  const hasDeals = options.seed && answerOf(store.settings).id === 'page';
  return {
    game: gameField(store),
    ...optionOffers(store, options),
    ...(hasDeals && { seed: { label: 'Puzzle', draw: () => dealField(store) } }),
    ...(options.archive && {
      archive: {
        label: 'Archive',
        draw: (words) => archiveField(store, { label: options.archive!.label, ...words }),
      },
    }),
    ...(takesDeck && { sound: { label: 'Sound', draw: () => soundField(store) } }),
    ...limitFields(store, embed),
  };
}

function cardOffers(store: Store, { pairs, cardBack }: Embed): Offers {
  if (!gameOf(store.settings.game).takesDeck) return {};
  const hasPictures = cardBack || pairs.some(({ faces }) => faces.some(({ picture }) => picture));
  const languages = () => html`<div class="wide">${languageFields(store)}</div>`;
  return {
    ...(store.project.rows.length && { 'card-languages': { label: 'Languages', draw: languages } }),
    ...(hasCardBacks(store.settings.game) && {
      'card-back': { label: 'Backs', draw: ({ label }) => cardBackField(store, label) },
    }),
    ...(hasPictures && {
      'picture-fit': { label: 'Fit of pictures', draw: () => fitField(store) },
    }),
  };
}

/** The theme stands with the look, and the language with the destination. */
const SITE_OPTIONS = Object.fromEntries(
  Object.entries(SHELL_OPTIONS).filter(([name]) => name !== 'theme' && name !== 'lang'),
);

const groupsOf = (store: Store, embed: Embed): Record<string, Offers> => ({
  'How it plays': playOffers(store, embed),
  'The cards': cardOffers(store, embed),
  'At the end': closingFields(store),
  'Colours and lettering': lookFields(store),
  'Records, boss key and tracking': optionOffers(store, SITE_OPTIONS),
});

const isDescribedByItsAnswer = ({ faces: [front, back] }: Pair) =>
  !!front.text &&
  front.text === back.text &&
  [front, back].some((it) => it.picture || it.soundOnly);

/** Choices that are each allowed, and together do less than they seem to. */
function clashOf(store: Store, embed: Embed) {
  const { settings, pairs } = embed;
  const options = optionsInUse(embed);
  const isSpoken = options.speak && settings.speak === 'on';
  if (isSpoken && settings.sound === 'off') return 'With sound off, the cards start silent.';
  const players = options.players?.parse(settings.players || '1', () => undefined) ?? 1;
  if (settings.seed === 'daily' && players !== 1) {
    return 'With several players, the daily puzzle is practice and keeps no streak.';
  }
  if (settings['closing-code'] && settings.seed && settings.seed !== 'daily') {
    return 'With the same puzzle each time, anyone can learn it and win the code.';
  }
  if (
    settings['closing-code'] &&
    settings.seed !== 'daily' &&
    options.pairs &&
    boardOf(settings, pairs)[0] < pairs.length
  ) {
    return 'These pairs take more than one round, and the code is won only after the last.';
  }
  if (gameOf(settings.game).asksQuestions && pairs.some(isDescribedByItsAnswer)) {
    return 'A screen reader reads out a picture’s or sound’s description, which here is its answer. For a mark, describe them in other words.';
  }
  return isSpoken ? speechWarning(store) : undefined;
}

const grid = (offers: Offers, fields: AnswerField[]) =>
  html`<div class="fields">
    ${repeat(
      fields,
      ({ name }) => name,
      ({ name, ...words }) => offers[name]?.draw(words),
    )}
  </div>`;

/** What the answer does not list. Its summary names what the user has set there. */
function more({ settings }: Store, groups: Record<string, Offers>) {
  const answer = answerOf(settings);
  const taken = [...fieldsIn(answer).map(({ name }) => name), ...Object.keys(answer.fixed ?? {})];
  const restOf = (offers: Offers) =>
    Object.keys(offers).filter((name) => offers[name] && !taken.includes(name));
  const changes = changesIn(settings);
  const inUse = Object.values(groups).flatMap((offers) =>
    restOf(offers).flatMap(
      (name) => (name in changes && name !== 'series' && offers[name]!.label) || [],
    ),
  );
  const group = ([title, offers]: [string, Offers]) => {
    const fields = restOf(offers).map((name) => ({ name }));
    return fields.length
      ? html`<h3>${title}</h3>
          ${grid(offers, fields)}`
      : nothing;
  };
  return html`<details class="folded more">
    <summary>More <span class="hint">${inUse.join(', ')}</span></summary>
    <div class="stack">${Object.entries(groups).map(group)}</div>
  </details>`;
}

export function fieldsStep(store: Store) {
  const embed = embedOf(store.project, store.deck);
  const groups = groupsOf(store, embed);
  // The game stands with the question, since it decides whether there are cards.
  const own = fieldsIn(answerOf(store.settings)).filter(({ name }) => name !== 'game');
  return step(
    'Make it yours',
    html`${grid(Object.assign({}, ...Object.values(groups)), own)} ${warning(clashOf(store, embed))}
    ${more(store, groups)}`,
  );
}
