import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { loadingNote, unplayable } from '../../../decks/view.js';
import { button, stat, text, untimedSwitch, type Screen } from '../../../kit.js';
import { deckOf, DIFFICULTIES, isGroupPlay, type Difficulty } from '../rules/state.js';
import { renderCards } from './board.js';
import { placeInList } from './list.js';
import { narrate } from './narration.js';
import { renderNotes } from './notes.js';
import { playersChoice, renderPlayers } from './players.js';
import { renderWin } from './result.js';
import { formatTime } from './time.js';
import type { MatchView } from './types.js';

export function renderScreen(view: MatchView): Screen {
  const { state, t } = view;
  const name = t('match.name');
  const help = {
    pointer: t(state.setup.sides ? 'match.hintSides' : 'match.hint'),
    keys: t('match.help'),
  };
  const menu = () => ({
    howTo: help,
    items: [
      view.isCommitted ? nothing : untimedSwitch(t('untimed'), state.setup.pace, view.setPace),
      playersChoice(view),
    ],
  });
  if (!state.cards.length) return { ...unplayable(view), name, menu };
  if (state.endedAt !== null) return { name, menu, choices: levels(view), ...renderWin(view) };
  const loading = loadingNote(view);
  const mayReplay =
    view.pageDeck.voice.hasSounded && view.isSoundOn && state.up.length === 1 && !state.progress;
  return {
    id: 'board',
    name,
    menu,
    choices: levels(view) ?? placeInList(view),
    // A new deal is new nodes, so that no old card is seen turning back.
    stage: keyed(view.run, [
      isGroupPlay(state) ? renderPlayers(view) : nothing,
      renderCards(view),
      renderNotes(view),
    ]),
    status: status(view),
    canRestart: true,
    help,
    note: loading ?? (mayReplay ? t('match.replay') : undefined),
    narration: loading ? [loading] : narrate(view),
  };
}

const status = ({ state, t, best }: MatchView) => [
  state.setup.pace === 'self' || isGroupPlay(state)
    ? nothing
    : html`<span class="stat"
        >${text(t('match.time'), 'label')} <span class="value time"></span
      ></span> `,
  stat(t('match.moves'), t.number(state.outcomes.length)),
  stat(t('match.pairs'), t('outOf', { n: state.progress, total: state.pairs.length })),
  best === null ? nothing : stat(t('best'), formatTime(t, best, 1)),
];

function levels({ state: { setup }, t, setDifficulty }: MatchView) {
  if (deckOf(setup) || setup.seed) return undefined;
  const choice = (level: Difficulty) =>
    button(`difficulty ${level}`, t(`match.${level}`), () => setDifficulty(level), {
      pressed: level === setup.board,
    });
  return html`<div class="levels" role="group" aria-label=${t('match.difficulty')}>
    ${DIFFICULTIES.map(choice)}
  </div>`;
}
