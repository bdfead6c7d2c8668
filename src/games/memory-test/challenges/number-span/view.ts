import { html, nothing } from 'lit';
import { button, inlineStyle, text } from '../../../../kit.js';
import { canHide } from '../../rules/showing.js';
import { narrateShowing } from '../../view/round.js';
import type { ChallengeView, Round, TestView } from '../../view/types.js';
import { standing } from './curve.js';
import { fieldBeside, keyHandler, submit, typed } from './keys.js';
import { styles } from './styles.js';

/** With commas, so that a screen reader says each digit and not one large number. */
const spell = (digits: number[]) => digits.join(', ');

const digits = (lit: number[]) =>
  html`<p
    part="digits"
    .style=${inlineStyle(`--_letters:${lit.length}`)}
    dir="ltr"
    translate="no"
    role="img"
    aria-label=${spell(lit)}
    .textContent=${lit.join('')}
  ></p>`;

function showing(view: TestView): Round {
  const { state, t } = view;
  return {
    stage: html`<div class="fill">
      <p class="prompt" tabindex="-1" ?data-next=${!canHide(state)}>${text(t('test.watch'))}</p>
      <div class="display">${state.lit.length ? digits(state.lit) : nothing}</div>
    </div>`,
    narration: narrateShowing(view, spell),
  };
}

/** Submit stays beside the field: a phone's keypad covers the row of controls, and has no Enter. */
function recalling(view: TestView): Round {
  const { state, t } = view;
  const prompt = t(state.setup.recall === 'backward' ? 'test.typeBackward' : 'test.type');
  const follow = (event: Event) => typed(view, event);
  const submitField = ({ target }: Event) => submit(view, fieldBeside(target!)!);
  return {
    stage: html`<div class="fill typing">
      <label class="prompt" for="answer" .textContent=${prompt}></label>
      <input
        id="answer"
        part="answer"
        dir="ltr"
        inputmode="numeric"
        enterkeyhint="done"
        autocomplete="off"
        maxlength="999"
        data-next
        @input=${follow}
        @compositionend=${follow}
      />
      ${button('submit', t('test.submit'), submitField, { primary: true })}
    </div>`,
    narration: [prompt],
  };
}

export const challengeView: ChallengeView = {
  icon: 'M3 9l2-2v10M9 9c1-3 5-2 4 1l-4 7h4.5M17 7h4l-2.5 4c4 0 3 8-1.5 5.5',
  styles,
  praise: { good: 6, brilliant: 9 },
  round: (view) => (view.state.phase === 'showing' ? showing(view) : recalling(view)),
  keyHandler,
  describe: (_, digits) => spell(digits),
  sketch: (digits, faults) => [
    digits.map((digit, at) => text(`${digit}`, faults.includes(at) ? 'value fault' : 'value')),
    // An answer that stopped short has its fault after its end.
    faults.includes(digits.length) ? html`<span class="fault"></span>` : nothing,
  ],
  standing,
};
