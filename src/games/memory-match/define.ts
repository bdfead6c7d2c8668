import { defineGame, type JsxProps } from '../../kit.js';
import type { definition } from './definition.js';
import { MemoryMatch } from './element.js';
import { rules } from './rules/index.js';
import { strings } from './strings.js';

defineGame(MemoryMatch, { rules, strings, nameKey: 'match.name' });

export { MemoryMatch };
export type { DeckFace } from '../../decks/check.js';

declare global {
  interface HTMLElementTagNameMap {
    'memory-match': MemoryMatch;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'memory-match': JsxProps<MemoryMatch, keyof typeof definition.options | 'deck'> & {
        'time-limit'?: number | string;
        'move-limit'?: number | string;
      };
    }
  }
}
