export interface KeyHandler {
  /** Omitted for a key that is the game's, but does nothing just now. */
  run?(): void;
  /** Whether holding the key acts again. */
  repeats?: boolean;
  /** Whether the browser's own action goes ahead, as it must for typing. */
  native?: boolean;
  /** Whether the page hears it too, as it must hear Escape. */
  isShared?: boolean;
}

export interface InputHost {
  /** Differs between any two screens. */
  screenId(): string;
  /** Whether the screen on show is one that a doubled key press must not dismiss. */
  mustBeRead?(): boolean;
  /** Called when the player turns from a pointer to the keys, or back. */
  deviceChanged?(): void;
  handlerFor?(key: string, target: Element): KeyHandler | undefined;
}

/** A key that bounces, or an eager second press, comes sooner than anyone can have read a screen. */
const READING_MS = 400;
/** From one touch to the end of the next tap, for a finger that is already on its way. */
const MOVING_ON_MS = 700;

/** False for the page's own content in a slot, whose keys and clicks are the page's. */
export function isInGame(event: Event) {
  const path = event.composedPath() as Element[];
  return !path.slice(0, path.indexOf(event.currentTarget as Element)).some(isSlot);
}

const isSlot = ({ localName }: Element) => localName === 'slot';

const isOnResult = ({ target }: Event) => (target as Element).closest('[part=result]');

export const isConfirmKey = (key: string) => key === 'Enter' || key === ' ';

/** The key's name, with `Control+` where held. Digits go by position too, as on a French keyboard. */
function nameOf({ key, code, ctrlKey, shiftKey }: KeyboardEvent) {
  if (ctrlKey) return `Control+${key}`;
  return (!shiftKey && /^Digit(\d)$/.exec(code)?.[1]) || key;
}

/**
 * Keeps the game's keys from the page, and keeps a held key, the second click of a double click or
 * a finger's next tap from acting on the screen that the first opened. Listens in the capture phase.
 */
export class Input {
  readonly listener = { capture: true, handleEvent: (event: Event) => this.#handle(event) };
  usesKeys = false;

  #host: InputHost;
  #lastPress = { at: -Infinity, screenId: '' };
  #screenAtFirstClick: string | undefined;
  #touchedPlayAt = -Infinity;
  #keysDown = new Map<string, KeyHandler>();

  constructor(host: InputHost) {
    this.#host = host;
  }

  #handle(event: Event) {
    if (!isInGame(event)) return;
    if (event.type === 'keydown') this.#keyDown(event as KeyboardEvent);
    else if (event.type.startsWith('key')) this.#keyAftermath(event as KeyboardEvent);
    else if (event.type === 'pointerdown') this.#pointerDown(event as PointerEvent);
    else this.#click(event as MouseEvent);
  }

  #pointerDown(event: PointerEvent) {
    if (event.pointerType !== 'mouse' && !isOnResult(event))
      this.#touchedPlayAt = performance.now();
  }

  #click(event: MouseEvent) {
    const screenId = this.#host.screenId();
    // A click that a key made has no count.
    if (event.type === 'click' && event.detail) this.#useKeys(false);
    if (event.detail < 2) this.#screenAtFirstClick = screenId;
    else if (screenId !== this.#screenAtFirstClick) swallow(event);
    // A result's buttons lie where the board was.
    const isMovingOn = performance.now() - this.#touchedPlayAt < MOVING_ON_MS;
    if (event.detail && isMovingOn && isOnResult(event)) swallow(event);
  }

  #keyDown(event: KeyboardEvent) {
    this.#keysDown.delete(event.code);
    // Safari ends an input method's composing before the Enter that ends it, which has this code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.altKey || event.metaKey || isComposing) return;
    const key = nameOf(event);
    const target = event.target as HTMLElement;
    // A phone's own keyboard types into the field.
    if (target.localName !== 'input') this.#useKeys(true);
    // Pressing buttons on keydown, Space too, means that no keyup can press the next screen's.
    const press = isConfirmKey(key) && target.localName === 'button';
    const handler: KeyHandler | undefined = this.#isTooSoon(key, target)
      ? {}
      : (this.#host.handlerFor?.(key, target) ??
        (press ? { run: () => target.click() } : undefined));
    if (!handler) return;
    if (!handler.isShared) {
      this.#keysDown.set(event.code, handler);
      swallow(event, handler.native);
    }
    if (!event.repeat || handler.repeats) handler.run?.();
  }

  /** Notes each press that goes ahead, since it may open a screen, at once or by a timer. */
  #isTooSoon(key: string, target: Element) {
    const [at, screenId] = [performance.now(), this.#host.screenId()];
    const isTooSoon =
      isConfirmKey(key) &&
      target.localName !== 'input' &&
      screenId !== this.#lastPress.screenId &&
      at - this.#lastPress.at < READING_MS &&
      this.#host.mustBeRead?.();
    if (!isTooSoon) this.#lastPress = { at, screenId };
    return isTooSoon;
  }

  #useKeys(usesKeys: boolean) {
    if (usesKeys === this.usesKeys) return;
    this.usesKeys = usesKeys;
    this.#host.deviceChanged?.();
  }

  #keyAftermath(event: KeyboardEvent) {
    // Tab brings focus here as it goes down elsewhere.
    if (event.key === 'Tab') this.#useKeys(true);
    const handler = this.#keysDown.get(event.code);
    if (handler) swallow(event, handler.native);
  }
}

function swallow(event: Event, keepDefault = false) {
  event.stopPropagation();
  if (!keepDefault) event.preventDefault();
}
