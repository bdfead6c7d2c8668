import type { ReactiveController } from 'lit';
import type { Report, Run } from '../../core/game.js';
import { hash } from '../../core/random.js';
import { isFields } from '../../storage/stored-key.js';
import { slottedChildren } from '../../ui/light-children.js';
import type { GameContext } from '../game-context.js';
import {
  MESSAGE_ATTRIBUTES,
  messagesFor,
  readMessage,
  type ClosingMessage,
  type Ending,
} from './messages.js';

/** A win that earned a code. By its hash, so that next month's promotion is not won already. */
interface Win extends Ending {
  code: string;
}

/** Shows the closing messages that a run has earned, and remembers the best code that was won. */
export class Rewards<State extends Run, Action> implements ReactiveController {
  /** Whether the code that was won earlier is on show. */
  isOpen = false;

  #game: GameContext<State, Action>;
  #observer = new MutationObserver(() => this.#changed());
  #read: ClosingMessage[] | undefined;
  #shown: ReturnType<typeof messagesFor> | undefined;
  #win: Win | undefined;
  #hasLooked = false;

  constructor(game: GameContext<State, Action>) {
    this.#game = game;
    game.element.addController(this);
    game.element.addEventListener('click', this.#followLink, { capture: true });
    game.element.addEventListener('auxclick', this.#followLink, { capture: true });
  }

  get hasCode() {
    return this.#messages.some(({ code }) => code);
  }

  /** The best win so far whose code the page still gives. */
  get earlierWin() {
    if (!this.hasCode) return undefined;
    const { element, records } = this.#game;
    const kept = element.resume ? records.keptAs('reward') : this.#win;
    return this.#stands(kept) ? kept : undefined;
  }

  /** A winner who comes back sees the code first. */
  follow(isUntouched: boolean) {
    if (!this.hasCode) return void (this.isOpen = false);
    this.isOpen = (this.#hasLooked ? this.isOpen : isUntouched) && !!this.earlierWin;
    this.#hasLooked = true;
  }

  /** How the run on show ended, for the page's game: another board, or practice, wins nothing. */
  endingOf(
    report: Report,
    { hasProgress, isPractice }: Record<'hasProgress' | 'isPractice', boolean>,
  ): Ending {
    const isLost = report.failed || !hasProgress;
    const isWon = !report.isUnfinished && !isPractice && this.#isPagesGame(report);
    const isHigherBetter = this.#game.rules.game.records.better(0, 1) === 1;
    return {
      outcome: isLost ? 'lost' : isWon ? 'won' : undefined,
      stars: report.stars ?? 0,
      score: isHigherBetter ? (report.score ?? 0) : -1,
    };
  }

  finished(ending: Ending) {
    const { element, records } = this.#game;
    const { code } = messagesFor(this.#messages, ending);
    if (!code) return;
    const win = { ...ending, code: hash(code) };
    const better = (kept: unknown) =>
      this.#stands(kept) && (kept.stars - win.stars || kept.score - win.score) > 0 ? kept : win;
    this.#win = better(this.#win);
    if (element.resume) records.keepAs('reward', better);
  }

  /** Says what the next render's slots hold. */
  show(ending: Ending | undefined) {
    return (this.#shown = ending && messagesFor(this.#messages, ending));
  }

  hostConnected() {
    const attributeFilter = ['slot', 'href', ...MESSAGE_ATTRIBUTES];
    this.#observer.observe(this.#game.element, { childList: true, subtree: true, attributeFilter });
    this.#read = undefined;
  }

  hostDisconnected() {
    this.#observer.disconnect();
  }

  hostUpdated() {
    if (!this.#shown) return;
    const { shown, link } = this.#shown;
    const slot = (name: string) =>
      this.#game.element.renderRoot.querySelector<HTMLSlotElement>(`slot[name=${name}]`);
    slot('result')?.assign(
      ...shown.map(({ element }) => element).filter((element) => element !== link),
    );
    if (link) slot('link')?.assign(link);
  }

  get #messages() {
    if (this.#read) return this.#read;
    const { element } = this.#game;
    const children = slottedChildren(element, 'result');
    // A slot takes only the game's own children, and so not what an editor wrapped in a paragraph.
    for (const child of children)
      if (child.parentElement !== element) child.parentElement!.before(child);
    return (this.#read = children.map(readMessage));
  }

  #changed() {
    const had = this.#read?.length;
    this.#read = undefined;
    if (had || this.#messages.length) this.#game.element.requestUpdate();
  }

  #stands(kept: unknown): kept is Win {
    const code = isFields(kept) && messagesFor(this.#messages, kept as unknown as Win).code;
    return !!code && hash(code) === kept.code;
  }

  #isPagesGame({ variant }: Report) {
    const { rules, dealer, choices } = this.#game;
    if (!this.#messages.length || !Object.keys(choices.all).length) return true;
    const asked = rules.report(rules.deal({ setup: dealer.setupWith({}), entropy: '' })).variant;
    return asked === null || asked === variant;
  }

  #followLink = (click: MouseEvent) => {
    const link = (click.target as Element).closest('a[href]');
    const isInMessage = this.#shown?.shown.some(({ element }) => element.contains(link));
    if (isInMessage && click.button < 2) this.#game.session.track('link');
  };
}
