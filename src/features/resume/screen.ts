import { html } from 'lit';
import type { Translator } from '../../languages/messages.js';
import { lineDrawing } from '../../ui/icons.js';
import type { Screen } from '../../ui/screen.js';
import type { CommonKey } from '../../ui/strings.js';
import { button, text } from '../../ui/widgets.js';

const PAUSE_ICON = lineDrawing('M8.5 6v12m7-12v12');

/** A saved run shows its figures, and not its board, which could be studied off the clock. */
export const waitingScreen = (
  { name, back, status, menu }: Screen,
  t: Translator<CommonKey>,
  { goOn, restart }: { goOn(): void; restart: (() => void) | undefined },
): Screen => ({
  id: 'waiting',
  name,
  back,
  status,
  menu,
  narration: [t('saved')],
  stage: html`<div class="fill waiting">
    <span class="paused">${PAUSE_ICON}</span>
    <div class="verdict">${text(t('daily.back'), 'title')} ${text(t('saved'))}</div>
    ${button('continue', t('saved.continue'), goOn, { primary: true })}
    ${restart && button('restart', t('saved.afresh'), restart)}
  </div>`,
});
