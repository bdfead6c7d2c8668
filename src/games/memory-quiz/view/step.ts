// A new pair, or a question and what became of its answer.
import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { loadingNote, noVoiceNote } from '../../../decks/view.js';
import { button, icon, text, type Screen } from '../../../kit.js';
import { answerOf, promptOf } from '../rules/answers.js';
import { currentAnswer, firstAnswers, type Step } from '../rules/state.js';
import { faceToHear } from '../voices.js';
import { renderChoices, renderField } from './answering.js';
import { isOnlyHeard, listenButton, phraseOf, renderFace, shapeOf } from './faces.js';
import type { QuizView } from './types.js';

/** A mark for each pair of the round, by its first answer. */
function renderTrack({ state, t }: QuizView) {
  const answers = firstAnswers(state);
  const count = t('outOf', { n: answers.length, total: state.round.length });
  return html`<div class="track" role="img" aria-label="${t('quiz.answered')} ${count}">
    <span class="marks"
      >${state.round.map((_, at) => html`<i class=${answers[at]?.verdict ?? ''}></i>`)}</span
    >
    ${text(count, 'label')}
  </div>`;
}

function renderCard(view: QuizView, step: Step) {
  const { state, t, pageLang } = view;
  const { deck } = state.setup;
  const heard = faceToHear(state, pageLang);
  const hasListen = heard && view.canSay(heard) && !isOnlyHeard(view, heard);
  const [prompt, taught] = [promptOf(deck, step), step.kind === 'show' && answerOf(deck, step)];
  return html`<div class="card">
    ${text(t(`quiz.${step.kind}`), 'label task')} ${hasListen ? listenButton(view, heard) : nothing}
    <div class="faces">
      <div part="prompt" id="prompt" class="face" .style=${shapeOf(view, prompt)}>
        ${renderFace(view, prompt, step.pair)}
      </div>
      ${taught ? html`<div class="face taught" .style=${shapeOf(view, taught)}>${renderFace(view, taught, step.pair)}</div>` : nothing}
    </div>
  </div>`;
}

/** The right answer in words: of a picture or sound, which choice it was. */
function correctionOf(view: QuizView, step: Step) {
  const face = answerOf(view.state.setup.deck, step);
  const n = step.choices.indexOf(step.pair) + 1;
  if (isOnlyHeard(view, face)) return { text: view.t('quiz.sound', { n }), lang: view.t.lang };
  return { text: face.text || face.alt || view.t.number(n), lang: face.lang || view.pageLang };
}

function renderVerdict(view: QuizView, step: Step) {
  const verdict = currentAnswer(view.state)?.verdict;
  if (!verdict) return nothing;
  const said = view.t(`quiz.${verdict}`);
  if (verdict === 'right')
    return html`<p class="outcome right">${icon('check')} ${text(said, 'strong')}</p>`;
  const { text: words, lang } = correctionOf(view, step);
  return html`<p class="outcome ${verdict}">
    ${text(said)}
    <b
      part="correction"
      lang=${ifDefined(lang || undefined)}
      dir="auto"
      translate="no"
      .textContent=${words}
    ></b>
  </p>`;
}

function narrate(view: QuizView, step: Step) {
  const { state, t } = view;
  const { deck } = state.setup;
  const verdict = currentAnswer(state)?.verdict;
  if (verdict) return [t(`quiz.${verdict}`), verdict === 'right' ? '' : correctionOf(view, step)];
  const faces = [promptOf(deck, step), ...(step.kind === 'show' ? [answerOf(deck, step)] : [])];
  return [`${t(`quiz.${step.kind}`)}:`, ...faces.map((face) => phraseOf(view, face, step.pair))];
}

export function stepScreen(view: QuizView): Pick<Screen, 'id'> & Partial<Screen> {
  const { state, t, act, pageLang } = view;
  const frame = { status: renderTrack(view), canRestart: true };
  const loading = loadingNote(view);
  if (loading) return { ...frame, id: 'loading', note: loading, narration: [loading] };

  const step = state.steps[0]!;
  const isOver = state.isAnswered || step.kind === 'show';
  const note = isOver ? state.setup.deck.notes[step.pair]! : '';
  // It stays the same from a question to its verdict, and differs from one step to the next.
  const id = `${state.answers.length - +state.isAnswered} ${step.kind} ${step.pair}`;
  const giveUp =
    step.kind === 'type'
      ? button('', t('quiz.giveUp'), () => act({ type: 'type', text: '' }))
      : nothing;
  const noVoice = noVoiceNote(view);
  const isNews = view.pageDeck.voice.missing?.cardsSince === 0;
  return {
    ...frame,
    id: `${id} ${state.isAnswered}`,
    mustBeRead: currentAnswer(state)?.verdict !== 'right',
    stage: keyed(
      id,
      html`<div class="step ${step.kind}">
        ${renderCard(view, step)}
        <div class="reply">
          ${step.kind === 'choose' ? renderChoices(view, step) : nothing}
          ${step.kind === 'type' ? renderField(view, step) : nothing}
          <div class="after">
            ${renderVerdict(view, step)}
            ${note ? html`<p part="pair-note" lang=${ifDefined(pageLang || undefined)} dir="auto" .textContent=${note}></p>` : nothing}
          </div>
        </div>
      </div>`,
    ),
    actions: isOver
      ? button('next', t('quiz.next'), () => act({ type: 'next' }), { primary: true })
      : giveUp,
    help: { pointer: '', keys: t('quiz.keys') },
    note: noVoice,
    narration: [...narrate(view, step), { text: note, lang: pageLang }, isNews ? noVoice! : ''],
  };
}
