// The newspaper's schedule. An editor's has fixed dates; this one is written around today.
import { dateOf, dayOf } from '../../src/core/days.ts';
import { today } from '../../src/run/seed.ts';

const THEMES = [
  {
    heading: 'At the fruit stall',
    folder: 'fruit/',
    names: 'apple pear lemon cherries grapes melon',
  },
  { heading: 'Look up', folder: 'sky/', names: 'sun moon rain lightning snowflake rainbow' },
  { heading: 'In the wild', folder: '', names: 'fox owl frog bee snail penguin' },
  { heading: 'At sea', folder: 'sea/', names: 'boat anchor lighthouse lifebuoy fish starfish' },
];
/** For a page that is left open. */
const DAYS_AHEAD = 7;

function deckOn(day: number) {
  const { heading, folder, names } = THEMES[day % THEMES.length]!;
  const cell = (name: string) => `<td><img src="pictures/${folder}${name}.svg" alt="${name}"></td>`;
  const rows = names.split(' ').map((name) => `<tr>${cell(name).repeat(2)}</tr>`);
  return `<template slot="deck" data-date="${dateOf(day)}" data-heading="${heading}"><table>${rows.join('')}</table></template>`;
}

const startOfMonth = (day: number) => dayOf(`${dateOf(day).slice(0, 8)}01`)!;

const first = startOfMonth(startOfMonth(today()) - 1);
const days = Array.from({ length: today() + DAYS_AHEAD - first }, (_, index) => first + index);
const game = document.querySelector('#daily')!;
game.setAttribute('archive', dateOf(first));
game.insertAdjacentHTML('beforeend', days.map(deckOn).join(''));
