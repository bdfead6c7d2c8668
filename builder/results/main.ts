import { render } from 'lit';
import { filesIn } from '../import/folder.ts';
import { Collection } from './collection.ts';
import { LIMITS } from './hand-in.ts';
import { readFiles, readPasted } from './read.ts';
import './results.css';
import { page } from './view.ts';

const root = document.querySelector<HTMLElement>('#results')!;
const collection = new Collection(() => render(page(collection, intake), root));

const intake = {
  text: (text: string) => collection.add(readPasted(text)),
  async files(files: File[]) {
    collection.say('Reading…');
    await collection.add(await readFiles(files));
  },
};

async function take(transfer: DataTransfer) {
  // A spreadsheet puts a picture beside the copied cells, and a file manager names beside files.
  const text = transfer.getData('text/plain');
  const [file] = transfer.files;
  if (!file || (text && file.type.startsWith('image/'))) return intake.text(text);
  const files = await filesIn(transfer, LIMITS.filesAtOnce).catch(() => undefined);
  if (files) await intake.files(files.filter(({ name }) => !name.startsWith('.')));
  else collection.say('That folder could not be read. Drop the files in it.');
}

addEventListener('paste', (event) => {
  event.preventDefault();
  void take(event.clipboardData!);
});
addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dropping');
});
addEventListener('dragleave', ({ relatedTarget }) => {
  if (!relatedTarget) document.body.classList.remove('dropping');
});
addEventListener('drop', (event) => {
  event.preventDefault();
  document.body.classList.remove('dropping');
  void take(event.dataTransfer!);
});
void collection.load();
