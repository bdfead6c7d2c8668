/** Hands JSON.stringify the original value: Prototype.js gives arrays a `toJSON` that garbles them. */
function ignoreToJSON(this: Record<string, unknown>, key: string) {
  return this[key];
}

/** Rows are never altered, so a move does not pay to write out the other saves again. */
const rowTexts = new WeakMap<object, string>();

function rowText(row: object) {
  if (!rowTexts.has(row)) rowTexts.set(row, JSON.stringify(row, ignoreToJSON));
  return rowTexts.get(row);
}

/** Null for a value with nothing in it. */
export function textOf(value: object) {
  if (!Object.keys(value).length) return null;
  return Array.isArray(value) ? `[${value.map(rowText)}]` : JSON.stringify(value, ignoreToJSON);
}

export function parseOrNull(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}
