// Files can be dropped or pasted anywhere on the page, or onto one card. So can a game's snippet.
import { addFiles, addToCard } from '../import/files.ts';
import { filesIn } from '../import/folder.ts';
import type { Store } from '../project/store.ts';
import { isOutput, reopenText } from '../reopen/text.ts';

const CARD = '[data-row][data-side]';

const hasFiles = ({ dataTransfer }: DragEvent) => !!dataTransfer?.types.includes('Files');
const cardAt = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>(CARD) : null;

function markTarget(target?: Element) {
  const marked = document.querySelector('.dropping');
  if (marked === target) return;
  marked?.classList.remove('dropping');
  target?.classList.add('dropping');
}

/** Before the word list has it. A card or a setting takes any text as it is. */
export function takePastedGames(store: Store) {
  function take(event: Event, text: string) {
    if (event.target instanceof HTMLInputElement || !isOutput(text)) return;
    event.preventDefault();
    event.stopPropagation();
    store.attempt(() => reopenText(store, 'The pasted text', text));
  }

  addEventListener(
    'paste',
    (event) => take(event, event.clipboardData?.getData('text/plain') ?? ''),
    true,
  );
  // Dragged text comes this way, and so does a phone keyboard's clipboard.
  addEventListener('beforeinput', (event) => take(event, event.data ?? ''), true);
}

export function takeDroppedFiles(store: Store) {
  async function take(transfer: DataTransfer, card: HTMLElement | null) {
    const files = await filesIn(transfer).catch(() => undefined);
    if (!files) {
      return store.say({
        level: 'error',
        text: 'That folder could not be read. Drop the files in it.',
      });
    }
    if (card) return addToCard(store, Number(card.dataset.row), Number(card.dataset.side), files);
    const { rows } = store.project;
    await addFiles(store, files);
    if (store.project.rows === rows) return;
    document.querySelector('.match-question, pair-table')?.scrollIntoView({ block: 'nearest' });
  }

  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    markTarget(cardAt(event) ?? document.body);
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? markTarget());
  addEventListener('drop', (event) => {
    markTarget();
    if (!hasFiles(event)) return;
    event.preventDefault();
    void take(event.dataTransfer!, cardAt(event));
  });
  addEventListener('paste', (event) => {
    const { clipboardData } = event;
    if (!clipboardData?.files.length) return;
    // A spreadsheet puts a picture beside the copied cells, and a file manager names beside files.
    const text = clipboardData.getData('text/plain').normalize();
    if (text && !text.includes(clipboardData.files[0]!.name.normalize())) return;
    event.preventDefault();
    void take(clipboardData, cardAt(event));
  });
}
