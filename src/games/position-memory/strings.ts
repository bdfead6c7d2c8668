import type { Catalog } from '../../kit.js';

export const strings = {
  'position.name': 'Position Memory',
  'position.errors': 'Errors',
  'position.points': { one: 'point', other: 'points' },
  'position.rounds': 'Rounds',
  'position.howTo':
    'Remember where each object stands, hide them, then drag each back to its cell. The second error ends the run.',
  'position.howToKeys':
    'Enter or Space hides the objects. Select one with its number key, then use arrows and Enter.',
  'position.showHint': 'Remember where each object stands.',
  'position.recallHint': 'Drag each object back to its cell.',
  'position.countDown': 'Count down',
  'position.tray': 'Objects to place',
  'position.empty': 'empty',
  'position.showHelp': 'Remember where each object stands. Enter or Space hides them.',
  'position.recallHelp':
    'Drag each object to its cell, or select it with its number key, then use arrows and Enter.',
  'position.remember': 'Round {round}, count {count}. Remember:',
  'position.recall': 'Put each object back in its cell.',
  'position.selected': '{piece} selected. Choose its cell.',
  'position.right': 'Right: {piece} placed.',
  'position.wrong': 'Wrong cell for {piece}. One more error ends the run.',
  'position.selectFirst': 'Select an object first.',
  'position.occupied': 'That cell is taken.',
  'position.tried': 'You have tried that cell.',
  'position.completed': 'Run complete',
  'position.were': 'This is where they were.',
  'position.endless': 'Play endless',
  'position.classic': 'Play classic',
  'shape.orb': 'Orb',
  'shape.wedge': 'Wedge',
  'shape.loop': 'Loop',
} satisfies Catalog;

export type Key = keyof typeof strings;
