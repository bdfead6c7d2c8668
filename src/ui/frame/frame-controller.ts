import { ResultPanel, type SharingHost } from '../result/panel.js';
import { renderMenu } from './menu.js';
import type { Stars } from '../../core/game.js';
import type { Translator } from '../../languages/messages.js';
import type { FilledBox } from './filled-box.js';
import { renderFrame, type Frame } from './frame.js';
import { ScrollSigns } from './scroll-signs.js';
import type { Input } from '../input/input.js';
import type { Screen } from '../screen.js';
import type { SoundSwitch } from '../sound/sound-switch.js';
import type { CommonKey } from '../strings.js';

interface Helpers {
  sound: SoundSwitch;
  box: FilledBox;
  /** Stops or starts the clock, and draws, for a menu that has opened or closed. */
  menuChanged(): void;
  render(): void;
}

/** What the frame needs to know of the run, besides its screen. */
export interface Showing<Key extends string> extends Pick<
  Frame,
  'theme' | 'headings' | 'covered' | 'restart' | 'undo' | 'toggleMenu' | 'toggleCover'
> {
  t: Translator<Key | CommonKey>;
  input: Input;
  stars: Stars | undefined;
  trackShare(): void;
  /** Until the player has been in the game, it says nothing. */
  isEngaged: boolean;
  isOnDevice: boolean;
}

/** What the frame remembers, and a run does not: the menu, a notice, and who needs help. */
export class FrameController<Key extends string> {
  isMenuOpen = false;

  #host: SharingHost;
  #helpers: Helpers;
  #notice: { key: Key | CommonKey } | undefined;
  #result: ResultPanel | undefined;
  /** The names of the games and challenges in which the player has made progress. */
  #known = new Set<string>();

  constructor(host: SharingHost, helpers: Helpers) {
    this.#host = host;
    this.#helpers = helpers;
    new ScrollSigns(host);
  }

  /** Forgets what was said about the state before. */
  stateChanged() {
    this.#notice = this.#result = undefined;
  }

  learned(name: string) {
    this.#known.add(name);
  }

  notify(key: Key | CommonKey) {
    this.#notice = { key };
    this.#helpers.render();
  }

  setMenuOpen(isOpen: boolean) {
    if (isOpen === this.isMenuOpen) return;
    this.isMenuOpen = isOpen;
    this.#notice = undefined;
    this.#helpers.menuChanged();
  }

  toggleMenu = () => {
    this.setMenuOpen(!this.isMenuOpen);
    this.#focus('[part=menu]');
  };

  renderAndFocus(selector: string) {
    this.#helpers.render();
    this.#focus(selector);
  }

  render(screen: Screen, showing: Showing<Key>) {
    const { t, input, undo, isEngaged, isOnDevice } = showing;
    const { sound, box } = this.#helpers;
    const close = () => this.setMenuOpen(false);
    // What was said of a result does not follow the player to the calendar.
    if (this.#result && !screen.result) this.stateChanged();
    const { stage, narration = [] } = screen.result
      ? (this.#result ??= new ResultPanel(this.#host, this)).draw(screen.result, showing)
      : screen;
    const said = [undo ? t('discarded.said') : '', ...(this.isMenuOpen ? [] : narration)];
    return renderFrame(screen, {
      ...showing,
      input: input.listener,
      isFilled: box.isFilled,
      stage,
      menu: this.isMenuOpen
        ? renderMenu(screen.menu(), { t, sound, box, close, isOnDevice })
        : undefined,
      help: this.isMenuOpen ? undefined : this.#helpOn(screen, input),
      notice: this.#notice && { text: t(this.#notice.key), identity: this.#notice },
      narration: isEngaged ? said : [],
    });
  }

  #helpOn({ name, note, help }: Screen, { usesKeys }: Input) {
    return note ?? (this.#known.has(name) ? undefined : help?.[usesKeys ? 'keys' : 'pointer']);
  }

  #focus(selector: string) {
    this.#host.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
}
