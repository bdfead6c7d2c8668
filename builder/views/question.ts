import { html, nothing } from 'lit';
import { GAMES } from '../../src/games/definitions.ts';
import { answerOf, ANSWERS } from '../answers/index.ts';
import { withAnswer } from '../project/making.ts';
import type { Store } from '../project/store.ts';
import { siteAddress } from '../site/files.ts';
import { step, tiles, type Offer } from './fields.ts';

/** Undefined where the answer has only one game. */
export function gameField(store: Store): Offer | undefined {
  const { games } = answerOf(store.settings);
  const options = GAMES.filter(({ tag }) => tag in games).map(({ tag, name }) => ({
    content: html`<img src=${siteAddress(`icons/${tag}.svg`)} alt="" width="36" height="36" />
      <b>${name}</b> <span class="hint">${games[tag]}</span>`,
    checked: tag === store.settings.game,
    choose: () => store.set({ game: tag }),
  }));
  if (options.length < 2) return undefined;
  return {
    label: 'Game',
    draw: () => html`<div class="field wide">${tiles('games', 'Game', options, true)}</div>`,
  };
}

export function questionStep(store: Store) {
  const present = answerOf(store.settings);
  const options = ANSWERS.map((answer) => ({
    content: html`<b>${answer.name}</b> <span class="hint">${answer.about}</span>`,
    checked: answer === present,
    choose: () =>
      store.edit(`Changed to “${answer.name}”`, { settings: withAnswer(store.settings, answer) }),
  }));
  return step(
    'What are you making?',
    html`${tiles('answers', 'What you are making', options)}
    ${present.fields.includes('game') ? gameField(store)?.draw({}) : nothing}`,
  );
}
