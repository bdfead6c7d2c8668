import type { GameEventMap } from '../run/events.js';
import type { BaseElement } from './base-element.js';

type Listeners = {
  [Type in keyof GameEventMap as `on${Type}`]?: (event: GameEventMap[Type]) => void;
};

type GlobalProperty = 'theme' | 'id' | 'className' | 'title' | 'lang' | 'dir' | 'hidden' | 'slot';

/** An element's props in React's JSX. Names no type of React's, which may not be installed. */
export type JsxProps<Element extends BaseElement, Option extends keyof Element> = Listeners &
  Partial<Pick<Element, Option | GlobalProperty>> & {
    key?: string | number | bigint | null;
    ref?: ((element: Element | null) => void) | { current: Element | null } | null;
    style?: object;
    children?: unknown;
  };
