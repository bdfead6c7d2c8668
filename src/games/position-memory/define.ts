import { defineGame, type JsxProps } from '../../kit.js';
import type { definition } from './definition.js';
import { PositionMemory } from './element.js';
import { rules } from './rules/index.js';
import { strings } from './strings.js';

defineGame(PositionMemory, { rules, strings, nameKey: 'position.name' });

export { PositionMemory };

declare global {
  interface HTMLElementTagNameMap {
    'position-memory': PositionMemory;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'position-memory': JsxProps<PositionMemory, keyof typeof definition.options>;
    }
  }
}
