import { html, nothing } from 'lit';
import type { Translator } from '../runtime/language/messages.js';
import { hasLaterCode } from '../runtime/page/later-code.js';
import { renderSpreadsheet } from './later.js';
import type { CommonKey } from './strings.js';
import { button } from './widgets.js';

export const resumeButton = (t: Translator<CommonKey>, lower: () => void) =>
  button('resume', t('resume'), lower, { next: true });

export const renderCover = (t: Translator<CommonKey>, lower: () => void) =>
  html`<div part="cover">
    ${hasLaterCode() ? renderSpreadsheet(t) : nothing} ${resumeButton(t, lower)}
  </div>`;
