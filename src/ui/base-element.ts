import { LitElement, type CSSResult } from 'lit';
import { elementOptions } from '../core/definition.js';
import { LanguageWatcher } from '../languages/page-language.js';
import { declareOptions } from '../page/attributes.js';
import { attachStates } from '../page/states.js';
import type { Theme } from '../page/settings.js';

/**
 * What the shell and the games have in common.
 *
 * @cssprop --game-accent - Fills card backs, lit squares and the primary button.
 * @cssprop --game-surface - The game's background.
 * @cssprop [--game-radius=12px] - Rounds the corners.
 * @cssprop --game-text - Text. Derived from the surface.
 * @cssprop --game-on-accent - Text and marks on the accent. Derived from the accent.
 * @cssprop --game-tile - Cells, card faces and pieces. Derived from the surface.
 * @cssprop --game-border - Outlines and rules. Derived from the surface.
 * @cssprop --game-success - Marks a match.
 * @cssprop --game-danger - Marks an error.
 * @cssprop --game-focus - The focus ring. The text colour by default.
 * @cssprop --game-font - The font family. The page's by default.
 * @cssprop --game-gap - The space between cards, cells or pads. Shrinks to keep 44 px targets.
 * @cssprop [--game-max-width=480px] - The widest that a game gets.
 * @cssprop --game-card-back - A card's back, as any `background` value.
 * @cssprop --game-picture-fit - `contain` shows every picture whole, and `cover` fills every card.
 * @cssprop --game-pad-1 - The first pad's colour.
 * @cssprop --game-pad-2 - The second pad's colour.
 * @cssprop --game-pad-3 - The third pad's colour.
 * @cssprop --game-pad-4 - The fourth pad's colour.
 */
export abstract class BaseElement extends LitElement {
  static {
    declareOptions(this, elementOptions);
  }

  declare theme: Theme;

  constructor() {
    super();
    new LanguageWatcher(this);
    attachStates(this);
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#restoreStyles();
  }

  /** Draws before it returns, so that focus and events meet the new DOM. */
  protected renderNow() {
    this.requestUpdate();
    this.performUpdate();
  }

  /** A constructed stylesheet belongs to one document, and is dropped on adoption by another. */
  #restoreStyles() {
    const root = this.shadowRoot!;
    const view = this.ownerDocument.defaultView;
    if (!view || root.adoptedStyleSheets?.length !== 0) return;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    root.adoptedStyleSheets = styles.map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }

  protected override createRenderRoot() {
    const options = (this.constructor as typeof LitElement).shadowRootOptions;
    // Lit's shared stylesheets would throw in an element that is first connected elsewhere.
    return this.ownerDocument === document ? super.createRenderRoot() : this.attachShadow(options);
  }
}
