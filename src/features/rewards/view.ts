import { html, nothing } from 'lit';
import type { Translator } from '../../languages/messages.js';
import { icon, lineDrawing } from '../../ui/icons.js';
import type { Screen } from '../../ui/screen.js';
import type { CommonKey } from '../../ui/strings.js';
import { button, text } from '../../ui/widgets.js';

type Words = Translator<CommonKey>;

const GIFT_ICON = lineDrawing(
  'M3.5 8h17v4h-17zM5 12v8.5h14V12M12 8v12.5M12 8C11 3 6.5 3 7 6c.3 1.5 2.5 2 5 2s4.7-.5 5-2c.5-3-4-3-5 2',
);

export const renderCode = (t: Words, code: string, isCopied: boolean, copy: () => void) =>
  html`<div class="ticket" role="group" aria-label=${t('reward.code')}>
    ${text(t('reward.code'), 'label')}
    <span part="code" dir="auto" translate="no" .textContent=${code}></span>
    ${button('copy', t(isCopied ? 'share.copied' : 'copy'), copy, { next: true, icon: isCopied ? icon('check') : nothing })}
  </div>`;

export const rewardButton = (t: Words, open: () => void) =>
  button('', t('reward'), open, { icon: GIFT_ICON });

/** The code that was won earlier, with no run. */
export const rewardScreen = (
  { name, heading, menu }: Screen,
  t: Words,
  close: () => void,
): Screen => ({
  id: 'reward',
  name,
  heading,
  menu,
  result: {
    title: t('reward'),
    value: '',
    unit: '',
    main: button('continue', t('reward.back'), close, { primary: true }),
  },
});
