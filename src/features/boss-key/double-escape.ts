import { cover, setCovered } from './cover.js';
import { isOurs, pageElements } from '../../page/elements.js';

const DOUBLE_PRESS_MS = 500;
const COMPOSITION_KEY_CODE = 229;
const USES_ESCAPE =
  'input:not([type=checkbox],[type=radio],[type=button],[type=submit]),textarea,select,' +
  'dialog[open],[role=dialog],[role=alertdialog]';

let firstPressAt = -Infinity;

function belongsToHost(event: KeyboardEvent, document: Document) {
  const path = event.composedPath() as HTMLElement[];
  return (
    path.some((node) => (node.isContentEditable || node.matches?.(USES_ESCAPE)) && !isOurs(node)) ||
    !!document.querySelector(':modal:not(:fullscreen)')
  );
}

/** Watches for a double Escape, and never swallows the key. */
export function watchBossKey(event: KeyboardEvent) {
  const { document } = event.currentTarget as Window;
  if (
    event.key !== 'Escape' ||
    event.repeat ||
    event.isComposing ||
    // Safari ends a composition before it sends the key that ended it.
    event.keyCode === COMPOSITION_KEY_CODE ||
    event.defaultPrevented ||
    belongsToHost(event, document)
  ) {
    return;
  }
  const now = performance.now();
  const isSecondPress = now >= firstPressAt && now - firstPressAt <= DOUBLE_PRESS_MS;
  firstPressAt = isSecondPress ? -Infinity : now;
  if (isSecondPress && (cover.raised || [...pageElements].some((one) => one.wantsBossKey?.()))) {
    setCovered(!cover.raised, document);
  }
}
