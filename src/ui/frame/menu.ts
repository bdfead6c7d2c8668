import { html, nothing } from 'lit';
import type { Translator } from '../../languages/messages.js';
import type { FilledBox } from './filled-box.js';
import { lineDrawing } from '../icons.js';
import type { Menu } from '../screen.js';
import type { CommonKey } from '../strings.js';
import { button, text, toggle } from '../widgets.js';

const EXPAND_ICON = lineDrawing('M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5');
const FINGER_ICON = lineDrawing(
  'M10 14V5a1.6 1.6 0 0 1 3.2 0v5.5L19 12l-1 9h-8l-5-6.5 1.8-1.3L10 16',
);
const KEYS_ICON = lineDrawing('M3 6h18v12H3zm4 4h0m3.3 0h0m3.4 0h0m3.3 0h0M8 14.5h8');

export interface MenuContext {
  t: Translator<CommonKey>;
  sound: { isOn: boolean; flip(): void };
  box: FilledBox;
  /** False where the page gives a `store`, which may keep records anywhere. */
  isOnDevice: boolean;
  close(): void;
}

/** What is used less than once a run. Focusable, because a long one scrolls. */
export function renderMenu(
  { howTo, items, smallPrint, hasMute }: Menu,
  { t, sound, box, close, isOnDevice }: MenuContext,
) {
  const fullScreen = () => {
    box.toggleFullScreen();
    close();
  };
  // As a line of help, the advice for the keys has to stand alone.
  const keys = howTo.keys.replace(howTo.pointer, '').trim();
  const fullScreenLabel = t(box.isFullScreen ? 'fullScreen.leave' : 'fullScreen');
  return html`<div part="menu-panel" id="menu" role="group" tabindex="0" aria-label=${t('menu')}>
    <div class="items">
      ${hasMute ? nothing : toggle('sound', t('sound'), sound.isOn, sound.flip)} ${items}
      ${box.canGoFullScreen ? button('fullscreen', fullScreenLabel, fullScreen, { icon: EXPAND_ICON }) : nothing}
    </div>
    <div class="how-to">
      ${text(t('howTo'), 'strong')}
      <p>${FINGER_ICON}${text(howTo.pointer)}</p>
      ${keys ? html`<p>${KEYS_ICON}${text(keys)}</p>` : nothing}
    </div>
    <p class="label">
      ${isOnDevice ? text(t('onDevice')) : nothing} ${smallPrint ? text(smallPrint) : nothing}
    </p>
  </div>`;
}
