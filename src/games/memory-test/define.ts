import { defineGame, type JsxProps } from '../../kit.js';
import type { definition } from './definition.js';
import { MemoryTest } from './element.js';
import { rules } from './rules/index.js';
import type { GameTrialDetail } from './rules/types.js';
import { strings } from './strings.js';

defineGame(MemoryTest, { rules, strings, nameKey: 'test.name' });

export { MemoryTest };

declare global {
  interface MemoryGamesEventMap {
    'game-trial': CustomEvent<GameTrialDetail>;
  }
  interface HTMLElementTagNameMap {
    'memory-test': MemoryTest;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'memory-test': JsxProps<MemoryTest, keyof typeof definition.options>;
    }
  }
}
