// The language menu. Whatever happens, it ends up naming the language that the game is in.
import { loadLanguage } from '../../builder/site/language-files.ts';
import { languageOf, LANGUAGES } from '../../builder/site/languages.ts';

const menu = document.querySelector<HTMLSelectElement>('#language')!;
const problem = document.querySelector('#language-problem')!;
const fitting = document.querySelector<HTMLElement>('#fitting')!;

fitting.lang = document.documentElement.lang;
for (const { lang, name } of LANGUAGES) {
  const isFirst = lang === fitting.lang;
  menu.add(Object.assign(new Option(name, lang, isFirst, isFirst), { lang }));
}

async function follow() {
  const { lang, name, dir } = languageOf(menu.value)!;
  problem.textContent = '';
  const hasArrived = await loadLanguage(document, lang);
  if (menu.value !== lang) return;
  if (hasArrived) Object.assign(fitting, { lang, dir });
  else {
    menu.value = fitting.lang;
    problem.textContent = `${name} could not be downloaded. Choose it again to retry.`;
  }
}

menu.addEventListener('change', follow);
addEventListener('pageshow', follow);
