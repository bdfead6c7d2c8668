// Asks what the pictures and sounds that have no match go with.
import { html, nothing } from 'lit';
import {
  countedCards,
  isWordsAlone,
  matchWithList,
  matchWithNames,
  matchWithRows,
  matchWithThemselves,
  maySoundWords,
  nameOfCard,
  soundWords,
  unmatchedCards,
} from '../../import/match-media.ts';
import { setRows } from '../../project/edits.ts';
import { gameOf } from '../../project/options.ts';
import type { Store } from '../../project/store.ts';
import type { Row } from '../../project/types.ts';
import { quote } from '../../wording.ts';

export function matchQuestion(store: Store) {
  const cards = unmatchedCards(store.project.rows);
  if (!cards.length) return nothing;
  const subject = countedCards(cards);
  const isOne = cards.length === 1;
  // A picture that is its own answer makes no question.
  const { asksQuestions } = gameOf(store.settings.game);

  const answer = (match: (rows: Row[]) => Row[]) =>
    store.attempt(() => {
      setRows(store, `${subject} matched`, match(store.project.rows));
      // The question is about to go.
      document.querySelector<HTMLElement>('pair-table button')?.focus({ preventScroll: true });
      store.say({ level: 'info', text: `${subject} matched.` });
    });
  const button = (label: string, match: (rows: Row[]) => Row[]) =>
    html`<button class="button" @click=${() => answer(match)}>${label}</button>`;
  const takeList = (event: SubmitEvent) => {
    event.preventDefault();
    const { value } = (event.target as Element).querySelector('textarea')!;
    answer((rows) => matchWithList(rows, value));
  };
  const list = html`<details class="folded">
    <summary>A list, in order</summary>
    <form class="field" @submit=${takeList}>
      <label for="matches">One match on each line, in the table’s order</label>
      <textarea id="matches" rows="5" dir="auto" spellcheck="false"></textarea>
      <div class="actions"><button class="button">Match in this order</button></div>
    </form>
  </details>`;
  const name = quote(nameOfCard(cards[0]!));

  return html`<section class="match-question" aria-labelledby="match-question">
    <h3 id="match-question">
      What ${isOne ? `is the ${subject.slice(2)}` : `are the ${subject}`} matched with?
    </h3>
    <div class="actions">
      ${asksQuestions ? nothing : button(isOne ? 'Itself' : 'Themselves', matchWithThemselves)}
      ${button(isOne ? `Its name, ${name}` : `Their names, such as ${name}`, matchWithNames)}
      ${!isOne && store.project.rows.some(isWordsAlone) ? button('The rows of words, in order', matchWithRows) : nothing}
      ${maySoundWords(store.project.rows) ? button('The pictures’ words, in order', soundWords) : nothing}
    </div>
    ${isOne ? nothing : list}
  </section>`;
}
