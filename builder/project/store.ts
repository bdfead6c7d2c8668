import type { Height } from '../outputs/frame.ts';
import { DEFAULTS, type Settings } from './settings.ts';
import { deckOf } from './deck.ts';
import { History } from './history.ts';
import { Refusal } from './limits.ts';
import type { Deck, Project, Remark, Row } from './types.ts';

/** Long enough to fall between words, and not between keys. */
const TYPING_PAUSE_MS = 300;

export const emptyProject = (): Project => ({ rows: [], settings: DEFAULTS });

/** The project, and every way to change it. Each change can be undone. */
export class Store {
  readonly history = new History(emptyProject());
  /** Where the preview found that the game is taller than usual. */
  deckHeight?: Height;
  /** The day of a schedule that the user chose to preview. */
  previewDate?: string;
  /** What there is to say about the last thing that the user did. */
  remarks: Remark[] = [];
  /** While files are being added: how many are ready, of how many. */
  progress?: [done: number, total: number];
  /** How many times the project has been exchanged for another. */
  openings = 0;
  private imports = 0;
  private queue = Promise.resolve();
  private typingPause?: ReturnType<typeof setTimeout>;
  private checked?: { rows: Row[]; deck: Deck };

  constructor(
    private readonly onChange: () => void,
    private readonly onType = () => {},
  ) {}

  get isImporting() {
    return this.imports > 0;
  }

  get project(): Project {
    return this.history.present;
  }

  get settings(): Settings {
    return this.project.settings;
  }

  /** The playable pairs and the rows left out: the same object until the rows change. */
  get deck(): Deck {
    const { rows } = this.project;
    if (this.checked?.rows !== rows) this.checked = { rows, deck: deckOf(rows) };
    return this.checked.deck;
  }

  /** Changes some settings. A run of keystrokes, or a drag, is undone as one. */
  set(changes: Partial<Settings>) {
    const settings = { ...this.settings, ...changes } as Settings;
    const names = Object.keys(changes);
    // The second half of a double click on a checkbox is a step of its own.
    const goesBack = names.every((name) => changes[name] === this.history.previous?.settings[name]);
    this.edit('Setting changed', { settings }, goesBack ? undefined : names.join());
  }

  setDeckHeight(height?: Height) {
    this.deckHeight = height;
    this.redraw();
  }

  preview(date?: string) {
    this.previewDate = date;
    this.redraw();
  }

  startOver() {
    this.open('Everything reset', emptyProject());
  }

  /** Puts another project in this one's place. `onOpen` has it before the page is drawn. */
  open(label: string, project: Project, onOpen?: (opened: Project) => void) {
    this.previewDate = undefined;
    this.settle();
    this.history.push(label, { ...project, opening: ++this.openings });
    onOpen?.(this.project);
    this.say();
  }

  /** `label` says what was done, and `subject` what is being typed in, if anything. */
  edit(label: string, changes: Partial<Project>, subject?: string) {
    this.history.push(label, { ...this.project, ...changes }, subject);
    this.say();
  }

  /** An edit that its field already shows. The rest of the page follows when typing pauses. */
  type(label: string, changes: Partial<Project>, subject: string) {
    this.history.push(label, { ...this.project, ...changes }, subject);
    this.remarks = [];
    clearTimeout(this.typingPause);
    this.typingPause = setTimeout(() => this.redraw(), TYPING_PAUSE_MS);
    this.onType();
  }

  /** Shows at once what has been typed. */
  settle() {
    if (this.typingPause) this.redraw();
  }

  undo() {
    const label = this.history.undo();
    if (label) this.say({ level: 'info', text: `Undone: ${label}.` });
  }

  redo() {
    const label = this.history.redo();
    if (label) this.say({ level: 'info', text: `Redone: ${label}.` });
  }

  say(...remarks: Remark[]) {
    this.remarks = remarks;
    this.redraw();
  }

  /** Runs an import, and tells the user if it is refused. */
  attempt(work: () => void) {
    try {
      work();
    } catch (error) {
      this.refuse(error);
    }
  }

  /** Like `attempt`, for an import that takes time. Each waits for the one before. */
  enqueue(work: () => Promise<void>): Promise<void> {
    this.imports++;
    const done = this.queue
      .then(work)
      .catch((error) => this.refuse(error))
      .finally(() => {
        this.imports--;
        this.showProgress();
      });
    this.queue = done.catch(() => {});
    return done;
  }

  showProgress(progress?: Store['progress']) {
    this.progress = progress;
    this.redraw();
  }

  /** Draws the page again, for a view that keeps state of its own. */
  redraw() {
    clearTimeout(this.typingPause);
    this.typingPause = undefined;
    this.onChange();
  }

  private refuse(error: unknown) {
    if (!(error instanceof Refusal)) throw error;
    this.say({ level: 'error', text: error.message });
  }
}
