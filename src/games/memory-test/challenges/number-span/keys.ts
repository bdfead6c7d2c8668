import type { ChallengeView, TestView } from '../../view/types.js';
import { digitsOf } from './rules.js';

const EDITING_KEY = /^( |Backspace|Delete|Home|End|Arrow\w+)$/;

export const fieldBeside = (node: EventTarget) =>
  ((node as Node).getRootNode() as ShadowRoot).querySelector('input');

export function submit({ act, notify }: TestView, field: HTMLInputElement) {
  if (digitsOf(field.value).length) return act({ type: 'submit', text: field.value });
  notify('test.typeFirst');
  field.focus();
}

export function typed({ state, act }: TestView, event: Event) {
  const field = event.target as HTMLInputElement;
  const digits = digitsOf(field.value).join('');
  if (digits && state.respondedAt === null) act({ type: 'begin-typing' });
  // Changing the value would cut an input method's composition short.
  if ((event as InputEvent).isComposing || digits === field.value) return;
  const caret = digitsOf(field.value.slice(0, field.selectionStart!)).length;
  field.value = digits;
  field.setSelectionRange(caret, caret);
}

export const keyHandler: ChallengeView['keyHandler'] = (view, key, target) => {
  const field = fieldBeside(target);
  const isDigit = key.length === 1 && digitsOf(key).length;
  // A digit that is typed beside the field goes into it. With no field yet, it is too early.
  const begin = () => (field ? field.focus() : view.act({ type: 'begin-typing' }));
  if (isDigit) return { native: true, run: begin };
  if (target !== field) return undefined;
  if (key === 'Enter') return { run: () => submit(view, field) };
  return EDITING_KEY.test(key) ? { native: true } : undefined;
};
