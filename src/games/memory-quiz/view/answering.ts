// The two ways to answer.
import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { renderDeckFace } from '../../../decks/view.js';
import { button, icon, text } from '../../../kit.js';
import { answerOf, lettersFor } from '../rules/answers.js';
import { currentAnswer, LONGEST_ANSWER, type Step } from '../rules/state.js';
import { isOnlyHeard, listenButton, shapeOf } from './faces.js';
import type { QuizView } from './types.js';

export function renderChoices(view: QuizView, step: Step) {
  const { state, t, act } = view;
  const answer = currentAnswer(state);

  function renderChoice(pair: number, choice: number) {
    const face = answerOf(state.setup.deck, { ...step, pair });
    const sound = isOnlyHeard(view, face) && t('quiz.sound', { n: choice + 1 });
    const verdict =
      answer && (pair === step.pair ? 'right' : pair === answer.given ? 'wrong' : 'other');
    const mark =
      verdict === 'right' ? icon('check') : verdict === 'wrong' ? icon('wrong') : nothing;
    return html`<div class="option">
      ${sound ? listenButton(view, face, `${t('quiz.listen')}: ${sound}`) : nothing}
      <button
        part="choice"
        class="face ${verdict ?? ''}"
        .style=${shapeOf(view, face)}
        aria-disabled=${!!answer}
        aria-keyshortcuts=${choice + 1}
        ?data-next=${!answer && !choice}
        @click=${() => act({ type: 'choose', choice })}
      >
        <i class="key" aria-hidden="true" data-key=${choice + 1}>${mark}</i>
        ${sound ? text(sound) : renderDeckFace(view, { face, pair })}
      </button>
    </div>`;
  }
  return html`<div class="options" role="group" aria-labelledby="prompt">
    ${step.choices.map(renderChoice)}
  </div>`;
}

/** The field keeps its focus, and a phone its keyboard. */
const keepFocus = (press: Event) => press.preventDefault();

function renderLetters({ state, t, typeLetter }: QuizView, step: Step) {
  const letters = lettersFor(state.setup.deck, step);
  if (!letters.length) return nothing;
  const key = (letter: string) =>
    html`<button translate="no" @mousedown=${keepFocus} @click=${() => typeLetter(letter)}>
      ${text(letter)}
    </button>`;
  return html`<div class="letters" role="group" aria-label=${t('quiz.letters')}>
    ${letters.map(key)}
  </div>`;
}

export function renderField(view: QuizView, step: Step) {
  const { state, t, pageLang, check } = view;
  const answer = currentAnswer(state);
  const { lang } = answerOf(state.setup.deck, step);
  return html`<div class="field">
      <input
        part="answer"
        class=${answer?.verdict ?? ''}
        lang=${ifDefined(lang || pageLang || undefined)}
        dir="auto"
        aria-label=${t('quiz.type')}
        aria-describedby="prompt"
        maxlength=${LONGEST_ANSWER}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        ?readonly=${!!answer}
        ?data-next=${!answer}
        .value=${`${answer?.given ?? ''}`}
      />
      ${answer ? nothing : button('submit', t('quiz.check'), check, { primary: true, next: false })}
    </div>
    ${answer ? nothing : renderLetters(view, step)}`;
}
