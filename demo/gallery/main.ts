import { lookTokens, PRESETS } from '../../builder/presets.ts';
import '../../builder/views/preview/event-log.ts';
import './language.ts';
import './newspaper.ts';
import './words.ts';

const tokensOf = (look: string) => lookTokens(PRESETS[look as keyof typeof PRESETS]);

for (const scene of document.querySelectorAll<HTMLElement>('[data-look]')) {
  scene.style.cssText = tokensOf(scene.dataset.look!).join(';');
}

const form = document.querySelector<HTMLFormElement>('#choices')!;
const fitting = document.querySelector<HTMLElement>('#fitting')!;
const source = document.querySelector<HTMLElement>('#look-source')!;

function showChoices() {
  const { game, look } = Object.fromEntries(new FormData(form)) as Record<'game' | 'look', string>;
  const tokens = tokensOf(look);
  fitting.style.cssText = tokens.join(';');
  source.hidden = !tokens.length;
  source.querySelector('pre')!.textContent = `${game} {\n  ${tokens.join(';\n  ')};\n}`;
  if (fitting.querySelector(game)) return;
  fitting.replaceChildren(
    Object.assign(document.createElement(game), { id: 'tried', resume: true }),
  );
}

for (const name of Object.keys(PRESETS)) {
  const defaultChecked = name === 'Arcade';
  const radio = { type: 'radio', name: 'look', value: name, defaultChecked };
  const label = form.querySelector('#looks')!.appendChild(document.createElement('label'));
  label.append(Object.assign(document.createElement('input'), radio), name);
}

showChoices();
form.addEventListener('change', showChoices);
// After Back, a browser may restore the form with no change event.
addEventListener('pageshow', showChoices);

document.querySelector('event-log')!.listenTo(document);

declare const MemoryGames: { clearRecords(): void };

document.querySelector('#forget')!.addEventListener('click', () => {
  MemoryGames.clearRecords();
  document.querySelector('#forgotten')!.textContent = 'Deleted.';
});
