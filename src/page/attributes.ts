import type { ReactiveElement } from 'lit';
import { attributeOf, cleanProse, cleanValue, type Option, type Options } from '../core/options.js';
import { warnOnce } from './dom.js';

type ElementClass = Pick<typeof ReactiveElement, 'prototype' | 'createProperty'>;

const givenByElement = new WeakMap<object, Record<string, unknown>>();

/** The options that the page has set to a known value, without the defaults. */
export function givenOptions<Host extends object>(element: Host) {
  if (!givenByElement.has(element)) givenByElement.set(element, {});
  return givenByElement.get(element) as Partial<Host>;
}

/** Gives each option an attribute and a property. Both clean their value, and neither reflects. */
export function declareOptions(element: ElementClass, options: Options) {
  for (const [name, option] of Object.entries(options)) declareOption(element, name, option);
}

function declareOption(
  element: ElementClass,
  name: string,
  { kind, isProse, fallback, parse }: Option,
) {
  const attribute = attributeOf(name);

  function read(host: Element, raw: unknown) {
    const text = (isProse ? cleanProse : cleanValue)(raw);
    if (raw == null || (!text && kind !== 'flag')) return undefined;
    return parse(text, (allowed) => {
      warnOnce(
        host,
        `<${host.localName}> has an unknown ${attribute}="${text}". Allowed: ${allowed}.`,
      );
    });
  }

  Object.defineProperty(element.prototype, name, {
    configurable: true,
    get(this: Record<string, unknown>) {
      return givenOptions(this)[name] ?? fallback;
    },
    set(this: ReactiveElement & Record<string, unknown>, raw: unknown) {
      givenOptions<Record<string, unknown>>(this)[name] = read(this, raw);
      this.requestUpdate();
    },
  });
  element.createProperty(name, { attribute, noAccessor: true });
}
