import { define } from '../page/define.js';
import type { JsxProps } from '../ui/jsx.js';
import { definition } from './definition.js';
import { GameShell } from './element.js';

define(definition.tag, GameShell);

export { GameShell };

declare global {
  interface HTMLElementTagNameMap {
    'game-shell': GameShell;
  }
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'game-shell': JsxProps<GameShell, keyof typeof definition.options | 'store'> & {
        'boss-key'?: GameShell['bossKey'];
      };
    }
  }
}
