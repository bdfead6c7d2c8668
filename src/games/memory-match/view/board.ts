import { nothing } from 'lit';
import { cellName, renderBoard, type Cell } from '../../../ui/board.js';
import { icon } from '../../../ui/icons.js';
import { gridInRoom, linesOf, renderOwnFace } from '../later.js';
import { widestShape } from '../rules/grid.js';
import { halfOf, isMatch, type Card } from '../rules/state.js';
import { renderShapeFace } from './shape-face.js';
import type { MatchView, RunView } from './types.js';
import { wordsOf } from './words.js';

/** Follows the box until the first card, after which nothing that is remembered may move. */
export const gridFor = ({ state, room }: RunView) =>
  room && state.startedAt === null && state.cards.length ? gridInRoom(state, room) : state.grid;

function renderFace(view: MatchView, card: Card) {
  const { shape } = card.face;
  return shape ? renderShapeFace(shape, `face ${shape}`) : renderOwnFace(view, card, 'face');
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
    content: [hasFace ? renderFace(view, card) : nothing, isMatched ? icon('check') : nothing],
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
    busy: !!view.ownDeck?.files.awaited,
    className: needs.hasPictures ? 'pictures' : lines ? 'text' : '',
    style: `--_lines:${lines};--_widest:${widestShape(needs)}`,
    choose: view.chooseCard,
    cell: (index) => cell(view, index),
  });
}
