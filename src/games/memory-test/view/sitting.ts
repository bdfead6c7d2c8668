// What a sitting adds to a lab run: the code before it, the way between tasks, and the hand-in.
import { html, nothing } from 'lit';
import { button, copy, icon, stat, text, type KeyHandler, type Screen } from '../../../kit.js';
import type { DownloadPlace } from '../downloads.js';
import { handInFile, resultOf, type Sitting } from '../practical/hand-in.js';
import { isParticipantCode, plain, resultCode } from '../practical/result-code.js';
import { scoreOf, TASKS } from '../practical/tasks.js';
import { interlude } from './interlude.js';
import type { Files, TestView } from './types.js';
import { amount, taskName } from './words.js';

export interface SittingControls {
  enter(participant: string): void;
  nextTask(): void;
  askToHandOver(): void;
}

const partBeside = <Part extends Element>(node: EventTarget, part: string) =>
  ((node as Node).getRootNode() as ShadowRoot).querySelector<Part>(`[part~=${part}]`)!;

function enterCode(view: TestView, beside: EventTarget, { enter }: SittingControls) {
  const field = partBeside<HTMLInputElement>(beside, 'participant');
  const code = plain(field.value).trim();
  if (isParticipantCode(code)) return enter(code);
  view.notify('test.lab.badCode');
  field.focus();
}

/** The field's keys are kept from the page's shortcuts, but for those that lead out of it. */
export function codeKeyHandler(
  view: TestView,
  key: string,
  target: Element,
  controls: SittingControls,
): KeyHandler | undefined {
  if (target.localName !== 'input' || key === 'Escape' || key === 'Tab') return undefined;
  return key === 'Enter' ? { run: () => enterCode(view, target, controls) } : { native: true };
}

export function codeScreen(view: TestView, controls: SittingControls): Screen {
  const { t } = view;
  const [label, help] = [t('test.lab.participant'), t('test.lab.codeHelp')];
  const enter = ({ target }: Event) => enterCode(view, target!, controls);
  return {
    id: 'code',
    name: t('test.name'),
    stage: html`<div class="fill typing">
      <label class="title" for="participant" .textContent=${label}></label>
      <span id="code-help" class="line-of-text" .textContent=${help}></span>
      <input
        id="participant"
        part="participant"
        dir="auto"
        aria-describedby="code-help"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        data-next
      />
      ${button('submit', t('test.submit'), enter, { primary: true })}
    </div>`,
    note: t('test.lab.note'),
    narration: [help],
    menu: () => ({ howTo: { pointer: help, keys: help } }),
  };
}

/** Selected first, so that it is ready to copy by hand where the browser refuses. */
async function copyCode({ notify }: TestView, { target }: Event) {
  const code = partBeside(target!, 'result-code');
  code.ownerDocument.getSelection()?.selectAllChildren(code);
  const { how } = await copy(code, code.textContent);
  notify(how === 'copied' ? 'share.paste' : 'test.lab.select');
}

const codeOf = (sitting: Sitting) => resultCode(resultOf(sitting));

const trialsButton = ({ t }: TestView, sitting: Sitting, files: Files, place: DownloadPlace) =>
  button('download-trials', t('test.downloadTrials'), () => files.save(place, handInFile(sitting)));

function handIn(view: TestView, sitting: Sitting, files: Files, controls: SittingControls) {
  const { t } = view;
  const spans = sitting.tasks.map(({ task, trials }) => {
    const { challenge, recall } = TASKS[task];
    return [taskName(view, challenge, recall), amount(view, challenge, scoreOf(trials).span)];
  });
  const row = ([task, span]: string[]) => html`<li>${text(task!)} ${text(span!, 'value')}</li>`;
  const count = sitting.tasks.length;
  return {
    note: t('test.lab.note'),
    result: {
      title: t('test.lab.allDone'),
      value: t('outOf', { n: count, total: count }),
      unit: t('test.lab.tasks'),
      details: html`<div class="hand-in">
          ${text(t('test.lab.handIn'), 'label')}
          <span part="result-code" dir="ltr" translate="no" .textContent=${codeOf(sitting)}></span>
        </div>
        <ul class="spans">
          ${spans.map(row)}
        </ul>
        ${files.textAt('stage')}`,
      main: [
        button('copy', t('test.lab.copy'), (click) => copyCode(view, click), { primary: true }),
        trialsButton(view, sitting, files, 'stage'),
      ],
      narration: [...spans.map((span) => `${span.join(': ')}.`), t('test.lab.handIn')],
    },
    actions: html`<div class="quiet">
      ${button('retry', t('test.retry'), () => controls.enter(sitting.participant))}
      ${button('next-participant', t('test.lab.nextParticipant'), controls.askToHandOver)}
    </div>`,
  };
}

function taskDone({ t }: TestView, upNext: string, { nextTask }: SittingControls) {
  const lines = [t('test.upNext', { amount: upNext })];
  return {
    ...interlude({ badge: icon('check'), title: t('test.lab.taskDone'), lines }),
    result: undefined,
    note: undefined,
    mustBeRead: true,
    actions: button('next', t('test.lab.nextTask'), nextTask, { primary: true }),
  };
}

interface SittingContext {
  sitting: Sitting;
  otherAttempts: Sitting[];
  files: Files;
  controls: SittingControls;
}

/** A task's own screen, as a part of a sitting. */
export function inSitting(task: Screen, view: TestView, context: SittingContext): Screen {
  const { state, t } = view;
  const { sitting, otherAttempts, files, controls } = context;
  const { participant, attempt, tasks } = sitting;
  const number = state.setup.tasksBefore! + 1;
  const following = tasks[number] && TASKS[tasks[number].task];
  const isFinished = state.phase === 'over' && !following;
  const attemptName = (n: number) => t('test.lab.attempt', { n });
  const otherAttempt = (other: Sitting) =>
    html`<div class="attempt">
      ${text(attemptName(other.attempt), 'strong')}
      <span class="code" dir="ltr" translate="no" .textContent=${codeOf(other)}></span>
      ${trialsButton(view, other, files, 'menu')}
    </div>`;
  const screen = {
    ...task,
    back: undefined,
    subheading: attempt > 1 ? `${participant} · ${attemptName(attempt)}` : participant,
    status: [stat(t('test.lab.task'), t('outOf', { n: number, total: tasks.length })), task.status],
    menu: () => ({
      ...task.menu(),
      items: [
        isFinished
          ? nothing
          : button('next-participant', t('test.lab.nextParticipant'), controls.askToHandOver),
        otherAttempts.map(otherAttempt),
        files.textAt('menu'),
      ],
    }),
  };
  if (isFinished) {
    const ending = handIn(view, sitting, files, controls);
    return { ...screen, name: t('test.name'), status: nothing, ...ending };
  }
  if (state.phase === 'over') {
    const upNext = taskName(view, following!.challenge, following!.recall);
    return { ...screen, ...taskDone(view, upNext, controls) };
  }
  const isRetakeAhead = otherAttempts.length && number === 1 && state.startedAt === null;
  return isRetakeAhead ? { ...screen, note: t('test.lab.attemptsKept') } : screen;
}
