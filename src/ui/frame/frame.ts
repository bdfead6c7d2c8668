import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../../languages/messages.js';
import type { Theme } from '../../page/settings.js';
import { renderCover } from '../../features/boss-key/view.js';
import { icon } from '../icons.js';
import { isInGame, type Input } from '../input/input.js';
import type { Phrase, Screen } from '../screen.js';
import type { CommonKey } from '../strings.js';
import { button, iconButton, text } from '../widgets.js';

/** What the frame draws around a screen. An undefined function has no control. */
export interface Frame {
  t: Translator<CommonKey>;
  theme: Theme;
  isFilled: boolean;
  /** The game's name, then any lines under it. */
  headings: string[];
  stage: unknown;
  /** The open menu. */
  menu: unknown;
  toggleMenu(): void;
  help: string | undefined;
  /** Shown and said in place of the help and the narration. A new identity is said again. */
  notice: { text: string; identity: object } | undefined;
  narration: Phrase[];
  restart(): void;
  undo: (() => void) | undefined;
  input: Input['listener'];
  covered: boolean;
  toggleCover: (() => void) | undefined;
}

export function renderFrame(screen: Screen, frame: Frame) {
  const { t, theme, isFilled, notice, input, covered, toggleCover } = frame;
  // eslint-disable-next-line lit-a11y/click-events-have-key-events -- the root is no control
  return html`<div class="root ${theme} ${isFilled ? 'filled' : ''}" @click=${keepFromLink}>
      <div
        part="frame"
        role="group"
        tabindex="-1"
        aria-label=${frame.headings[0]!}
        lang=${t.lang}
        dir=${t.dir}
        @pointerdown=${input}
        @mousedown=${input}
        @click=${input}
        @keydown=${input}
        @keypress=${input}
        @keyup=${input}
      >
        <div class="play" ?inert=${covered}>
          ${header(screen, frame)} ${frame.menu}
          <div part="status">${screen.status}</div>
          <div class="stage" ?inert=${!!frame.menu}>${frame.stage}</div>
          <div class="help">${helpLine(frame)}</div>
          ${controls(screen, frame)}
        </div>
        ${covered ? renderCover(t, toggleCover!) : nothing}
        <div class="unseen" role="status" aria-live="polite">
          ${keyed(notice?.identity, covered ? nothing : narrate(notice ? [notice.text] : frame.narration))}
        </div>
      </div>
    </div>
    <slot></slot>`;
}

/** A link around the game must not be followed. A label or summary has a default action of its own. */
function keepFromLink(click: Event) {
  if (isInGame(click) && !(click.target as Element).closest('label,summary'))
    click.preventDefault();
}

function header({ back, badge }: Screen, { t, headings, menu, toggleMenu, toggleCover }: Frame) {
  const [name, ...lines] = headings;
  return html`<div class="top">
    ${back}
    <div class="headings">
      <div class="heading-line"><span part="heading" .textContent=${name!}></span>${badge}</div>
      ${lines.map((line) => text(line, 'label'))}
    </div>
    ${toggleCover ? iconButton('boss', t('boss'), icon('hide'), toggleCover) : nothing}
    <button
      part="menu"
      class="icon"
      aria-label=${t('menu')}
      title=${t('menu')}
      aria-expanded=${!!menu}
      aria-controls=${ifDefined(menu ? 'menu' : undefined)}
      ?data-stay=${!!menu}
      @click=${toggleMenu}
    >
      ${icon(menu ? 'close' : 'bars')}
    </button>
  </div>`;
}

function helpLine({ t, help, notice, undo }: Frame) {
  if (undo) {
    return html`${text(notice?.text ?? t('discarded'))} ${button('undo-run', t('undoRun'), undo)}`;
  }
  // A new node for each line: a centred one that changed its width would count as a layout shift.
  return notice ? text(notice.text, 'strong') : keyed(help, text(help ?? ''));
}

const controls = ({ actions, choices, canRestart }: Screen, { t, restart }: Frame) =>
  html`<div class="controls">
    <div class="middle ${choices ? 'choices' : ''}">${choices}${actions}</div>
    ${
      canRestart
        ? html`<button
            part="button restart"
            aria-label=${t('restart')}
            title=${t('restart')}
            @click=${restart}
          >
            ${icon('again')}${text(t('restart'))}
          </button>`
        : nothing
    }
  </div>`;

const narrate = (phrases: Phrase[]) =>
  phrases.map((phrase) => {
    const { text, lang } = typeof phrase === 'string' ? { text: phrase, lang: '' } : phrase;
    return html`<span lang=${ifDefined(lang || undefined)} .textContent=${`${text} `}></span>`;
  });
