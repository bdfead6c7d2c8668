import { defineGame, type JsxProps } from '../../kit.js';
import type { definition } from './definition.js';
import { MemoryQuiz } from './element.js';
import { rules } from './rules/index.js';
import type { GameAnswerDetail } from './rules/state.js';
import { strings } from './strings.js';

defineGame(MemoryQuiz, { rules, strings, nameKey: 'quiz.name' });

export { MemoryQuiz, type GameAnswerDetail };
export type { DeckFace } from '../../decks/check.js';

declare global {
  interface MemoryGamesEventMap {
    'game-answer': CustomEvent<GameAnswerDetail>;
  }
  interface HTMLElementTagNameMap {
    'memory-quiz': MemoryQuiz;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'memory-quiz': JsxProps<MemoryQuiz, keyof typeof definition.options | 'deck'>;
    }
  }
}
