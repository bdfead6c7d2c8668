import { html, nothing } from 'lit';
import type { Stars } from '../../core/game.js';
import { range } from '../../core/list.js';
import type { Translator } from '../../languages/messages.js';
import { icon, lineDrawing, shape } from '../icons.js';
import type { Result } from '../screen.js';
import type { CommonKey } from '../strings.js';
import { button, iconButton, inlineStyle, selectable, stat, text } from '../widgets.js';
import type { Shared } from '../../features/share/share.js';
import { renderCode } from '../../features/rewards/view.js';
import { MOST_STARS, starsInWords, verdictOf } from './words.js';

const SHARE_ICON = lineDrawing('M12 15V3.5M8 7l4-4 4 4M8 11H5v9h14v-9h-3');
const OPEN_ICON = lineDrawing('M7 10l5 5 5-5');

type Words = Translator<CommonKey>;

export interface ResultContext {
  t: Words;
  stars: Stars | undefined;
  shared: Shared | undefined;
  share(): void;
  copy(): void;
  isCodeCopied: boolean;
  copyCode(): void;
}

/** The summary is focusable, because a long one scrolls. */
export function renderResult(result: Result, context: ResultContext) {
  const { t, stars, shared } = context;
  const { code, hasLink } = result.reward ?? {};
  const messages = html`<slot name="result"></slot>`;
  const verdict = verdictOf(t, result, stars);
  return html`<div part="result" role="group" aria-label=${result.title}>
    ${result.encore ? encore(result.encore) : nothing}
    <div class="summary" role="group" tabindex="0" aria-label=${verdict ?? result.title}>
      ${stars ? starRow(t, stars) : nothing}
      <div class="verdict">
        ${verdict ? text(verdict, 'title') : nothing}
        ${text(result.title, verdict ? 'label' : 'title')}
      </div>
      ${code ? [messages, renderCode(t, code, context.isCodeCopied, context.copyCode)] : nothing}
      ${result.value ? headline(t, result) : nothing} ${result.daily?.card}
      ${code ? nothing : messages} ${facts(t, result)} ${result.details}
    </div>
    ${shared?.how === 'selectable' ? selectable(t('share.select'), shared.text) : nothing}
    <div class="onward ${result.daily?.isForSharing && result.trail ? 'for-sharing' : ''}">
      ${hasLink ? html`<slot name="link"></slot>` : nothing} ${result.main}
      ${result.trail ? sharing(context) : nothing}
    </div>
  </div>`;
}

/** After a share sheet, Copy takes the room of Share's label. */
function sharing({ t, shared, share, copy }: ResultContext) {
  if (shared?.how === 'offered')
    return [
      iconButton('button share', t('share'), SHARE_ICON, share),
      button('copy', t('copy'), copy),
    ];
  const isCopied = shared?.how === 'copied';
  return button('share', t(isCopied ? 'share.copied' : 'share'), share, {
    icon: isCopied ? icon('check') : SHARE_ICON,
  });
}

const starRow = (t: Words, stars: Stars) =>
  html`<div part="stars" role="img" aria-label=${starsInWords(t, stars)}>
    ${range(MOST_STARS).map(
      (star) => html`<span class=${star < stars ? 'earned' : ''}>${shape('star')}</span>`,
    )}
  </div>`;

const headline = (t: Words, result: Result) =>
  html`<div class="headline">
    ${text(result.value, 'big')}
    <span class="beside"
      >${text(result.unit, 'label')} ${record(t, result)}
      ${result.daily?.attempt ? text(result.daily.attempt, 'label') : nothing}</span
    >
  </div>`;

function record(t: Words, { best, newBest }: Result) {
  if (newBest) return text(t('newBest'), 'new-best');
  return best ? text(`${t('best')} ${best}`, 'label') : nothing;
}

function facts(t: Words, { facts = [], more }: Result) {
  const figures = facts.map(([label, value]) => stat(label, value));
  if (!more) return facts.length ? html`<div class="figures">${figures}</div>` : nothing;
  return html`<details>
    <summary class="figures">
      ${figures} <span class="opener">${text(t('details'))}${OPEN_ICON}</span>
    </summary>
    ${more.facts.map(([label, value]) => html`<p>${text(label)} ${text(value, 'value')}</p> `)}
    <p>${text(more.note, 'label')}</p>
  </details>`;
}

function encore({ columns, tiles }: NonNullable<Result['encore']>) {
  const rows = Math.ceil(tiles.length / columns);
  // The ripple runs from corner to corner in the same time on any board.
  const wave = (tile: number) => ((tile % columns) + Math.floor(tile / columns)) / (columns + rows);
  return html`<div
    class="encore"
    aria-hidden="true"
    dir="ltr"
    .style=${inlineStyle(`--_columns:${columns};--_rows:${rows}`)}
  >
    ${tiles.map(
      (content, tile) =>
        html`<span .style=${inlineStyle(`--_wave:${wave(tile)}`)}>${content}</span>`,
    )}
  </div>`;
}
