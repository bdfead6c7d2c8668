import '../../builder/views/preview/event-log.ts';
import './language.ts';
import './words.ts';

const looks = import.meta.glob<string>('./themes/*.css', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const form = document.querySelector<HTMLFormElement>('#choices')!;
const fitting = document.querySelector<HTMLElement>('#fitting')!;
const source = document.querySelector<HTMLElement>('#look-source')!;

function showChoices() {
  const { game, look } = Object.fromEntries(new FormData(form)) as Record<'game' | 'look', string>;
  fitting.className = look;
  source.hidden = !look;
  source.querySelector('pre')!.textContent = looks[`./themes/${look}.css`] ?? '';
  if (fitting.querySelector(game)) return;
  fitting.replaceChildren(
    Object.assign(document.createElement(game), { id: 'tried', resume: true }),
  );
}

form.addEventListener('change', showChoices);
// After Back, a browser may restore the form with no change event.
addEventListener('pageshow', showChoices);

document.querySelector('event-log')!.listenTo(document);

declare const MemoryGames: { clearRecords(): void };

document.querySelector('#forget')!.addEventListener('click', () => {
  MemoryGames.clearRecords();
  document.querySelector('#forgotten')!.textContent = 'Deleted.';
});
