import type { ReactiveElement } from 'lit';
import { cover, setCovered } from '../../features/boss-key/cover.js';
import { FocusKeeper } from './focus.js';
import type { FrameController } from '../frame/frame-controller.js';
import { Input, type KeyHandler } from './input.js';
import type { Screen } from '../screen.js';
import type { SoundSwitch } from '../sound/sound-switch.js';

interface Surroundings {
  frame: Pick<FrameController<string>, 'isMenuOpen' | 'setMenuOpen' | 'toggleMenu'>;
  sound: SoundSwitch;
  isCovered(): boolean;
  /** What a key does in the game, while its board is in sight. */
  handlerFor(key: string, target: Element): KeyHandler | undefined;
}

/** The way in for all that the player does, which may take focus and make sound as a page may not. */
export class PlayerActions {
  readonly input: Input;

  #host: ReactiveElement;
  #around: Surroundings;
  #focus: FocusKeeper;
  #screenId = '';
  #mustBeRead = false;

  constructor(host: ReactiveElement, around: Surroundings) {
    this.#host = host;
    this.#around = around;
    this.#focus = new FocusKeeper(host);
    this.input = new Input({
      screenId: () => `${this.#screenId} ${cover.changes}`,
      mustBeRead: () => this.#seesBoard && this.#mustBeRead,
      deviceChanged: () => host.requestUpdate(),
      handlerFor: (key, target) => this.#handlerFor(key, target),
    });
  }

  /** Whether the player has ever been in this game. Until then it says nothing. */
  get isEngaged() {
    return this.#focus.engaged;
  }

  willSee(screen: Screen, run: number) {
    this.#screenId = `${run} ${screen.id}`;
    this.#mustBeRead = !!(screen.result ?? screen.mustBeRead);
    this.#focus.willShow(`${this.#screenId} ${this.#around.isCovered()}`);
  }

  does(move: () => void) {
    if (this.#around.isCovered()) return;
    this.#around.sound.unlock();
    this.#focus.during(move);
  }

  /** The controls stay in sight beside the open menu, and close it. */
  doesOnBoard(move: () => void) {
    if (!this.#around.isCovered()) this.#around.frame.setMenuOpen(false);
    this.does(move);
  }

  toggleCover = () =>
    this.#focus.during(() => setCovered(!this.#around.isCovered(), this.#host.ownerDocument));

  get #seesBoard() {
    return !this.#around.isCovered() && !this.#around.frame.isMenuOpen;
  }

  #handlerFor(key: string, target: Element): KeyHandler | undefined {
    if (this.#seesBoard) return this.#around.handlerFor(key, target);
    const closesMenu = key === 'Escape' && !this.#around.isCovered();
    return closesMenu ? { run: this.#around.frame.toggleMenu, isShared: true } : undefined;
  }
}
