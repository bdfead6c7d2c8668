import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { loadingNote, noVoiceNote, unplayable } from '../../../decks/view.js';
import { button, stat, text, untimedSwitch, type Screen } from '../../../kit.js';
import { DIFFICULTIES, isGroupPlay, type Difficulty } from '../rules/state.js';
import { renderCards } from './board.js';
import { placeInList } from './list.js';
import { renderLoss } from './loss.js';
import { isLowOnMoves, movesLeft } from '../rules/limits.js';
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
      view.isCommitted || state.setup.timeLimit
        ? nothing
        : untimedSwitch(t('untimed'), state.setup.pace, view.setPace),
      view.offersPlayers ? playersChoice(view) : nothing,
    ],
  });
  if (!state.cards.length) return { ...unplayable(view), name, menu };
  if (state.lostTo) return { name, menu, ...renderLoss(view) };
  if (state.endedAt !== null) return { name, menu, choices: levels(view), ...renderWin(view) };
  const loading = loadingNote(view);
  const noVoice = noVoiceNote(view);
  const isNews = view.pageDeck.voice.missing?.cardsSince === 0;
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
    note: loading ?? noVoice ?? (mayReplay ? t('match.replay') : undefined),
    narration: loading ? [loading] : [...narrate(view), ...(isNews ? [noVoice!] : [])],
  };
}

function time({ state, t }: MatchView) {
  const { pace, timeLimit } = state.setup;
  if (!timeLimit && (pace === 'self' || isGroupPlay(state))) return nothing;
  return html`<span class="stat ${state.hurry === 'not yet' ? '' : 'low'}"
    >${text(t(timeLimit ? 'match.timeLeft' : 'match.time'), 'label')}
    <span class="value time"></span
  ></span> `;
}

function moves({ state, t }: MatchView) {
  if (!state.setup.moveLimit) return stat(t('match.moves'), t.number(state.outcomes.length));
  return html`<span class="stat ${isLowOnMoves(state) ? 'low' : ''}"
    >${text(t('match.movesLeft'), 'label')}
    ${keyed(movesLeft(state), text(t.number(movesLeft(state)), 'value'))}</span
  > `;
}

function status(view: MatchView) {
  const { state, t, best } = view;
  return [
    time(view),
    moves(view),
    stat(t('match.pairs'), t('outOf', { n: state.progress, total: state.pairs.length })),
    best === null ? nothing : stat(t('best'), formatTime(t, best, 1)),
  ];
}

function levels({ state: { setup }, t, offersLevels, setDifficulty }: MatchView) {
  if (!offersLevels) return undefined;
  const choice = (level: Difficulty) =>
    button(`difficulty ${level}`, t(`match.${level}`), () => setDifficulty(level), {
      pressed: level === setup.board,
    });
  return html`<div class="levels" role="group" aria-label=${t('match.difficulty')}>
    ${DIFFICULTIES.map(choice)}
  </div>`;
}
