import { render } from 'lit';
import './styles/index.css';
import { Autosave } from './project/autosave.ts';
import { Store } from './project/store.ts';
import { builder } from './views/builder.ts';
import { takeDroppedFiles, takePastedGames } from './views/dropping.ts';
import { takeUndoKeys } from './views/undo-keys.ts';

const root = document.querySelector<HTMLElement>('#builder')!;
const store = new Store(draw, () => autosave.onStatus());
const autosave: Autosave = new Autosave(store);

function draw() {
  void autosave.save();
  render(builder(store, autosave), root);
}

takeDroppedFiles(store);
takePastedGames(store);
takeUndoKeys(store);
// Whatever is pressed next must see what was typed.
root.addEventListener('change', () => store.settle());
void autosave.start().then(draw);
