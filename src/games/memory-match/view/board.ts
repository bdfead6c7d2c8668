import { nothing } from 'lit';
import { cellName, icon, renderBoard, type Cell } from '../../../kit.js';
import { gridInBox, linesOf, unbrokenWidth, widestShape } from '../rules/layout.js';
import { halfOf, isGroupPlay, isMatch } from '../rules/state.js';
import { renderFace, wordsOf } from './faces.js';
import { longestNote } from './notes.js';
import type { MatchView, RunView } from './types.js';

/** About how much of a box's height the players' row takes, and the notes. */
const ROW_SHARE = 0.14;
const MARGIN_SHARE = 0.05;

/** Follows the box until the first card, after which nothing that is remembered may move. */
export function gridFor({ state, room }: RunView) {
  if (!room || state.startedAt !== null || !state.cards.length) return state.grid;
  const rowsBeside = [isGroupPlay(state), longestNote(state)].filter(Boolean).length;
  const height = room.height * (1 - MARGIN_SHARE - ROW_SHARE * rowsBeside);
  const shape = { cards: state.cards.length, sides: state.setup.sides };
  return gridInBox(shape, state.needs, room.width - 4, height);
}

function cell(view: MatchView, index: number): Cell {
  const { state, t, grid } = view;
  const card = state.cards[index]!;
  const half = halfOf(state, index);
  const isUp = state.up.includes(index);
  const isMatched = state.matched.includes(index);
  const isTurned = !isUp && !isMatched && view.turned.cards.includes(index);
  const hasFace = isUp || isMatched || (isTurned && view.turned.isInSight);
  const isWrong = isUp && state.up.length === 2 && !isMatch(state);
  const isInShortRow = grid.find((row) => row.includes(index))!.length < grid[0]!.length;
  const listed = (items: unknown[], between: string) => items.filter(Boolean).join(between);
  return {
    part: listed(['card', half, isMatched && 'matched', isUp && 'face-up'], ' '),
    className: listed([isTurned && 'turned', isWrong && 'erred', isInShortRow && 'short'], ' '),
    label: listed(
      [
        cellName(t, grid, index),
        half && t(`match.${half}`),
        isUp || isMatched ? wordsOf(view, card).text : t('match.faceDown'),
        isMatched && t('match.matched'),
      ],
      ', ',
    ),
    content: [
      hasFace ? renderFace(view, card, 'face') : nothing,
      isMatched ? icon('check') : nothing,
    ],
  };
}

export function renderCards(view: MatchView) {
  const { state, t, grid, room } = view;
  const { needs } = state;
  const lines = needs.longestText && linesOf(needs, grid[0]!.length, room?.width);
  return renderBoard({
    grid,
    label: t('board'),
    cursor: view.cursor,
    isNext: true,
    busy: !!view.pageDeck.files.awaited,
    className: needs.hasPictures ? 'pictures' : lines ? 'text' : '',
    style: `--_lines:${lines};--_widest:${widestShape(needs)};--_word-wide:${unbrokenWidth(needs)}px`,
    choose: view.chooseCard,
    cell: (index) => cell(view, index),
  });
}
