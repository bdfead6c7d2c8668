import { fold } from '../core/list.js';
import type { StoredKey } from './stored-key.js';

/** A change to one key, which can wait, and be applied to whatever the key holds by then. */
export interface Edit<Value = object> {
  key: StoredKey<Value>;
  /** `isRepeat` where the value may have this edit in it already. */
  apply(current: Value, isRepeat?: boolean): Value;
  /** An edit that still waits is dropped for a later one with the same label. */
  label?: string;
}

/** Not Date.now(), which Datejs replaces with one that returns a Date. */
export const now = () => +new Date();

export const merging = <Value>(key: StoredKey<Value>, value: Value): Edit<Value> => ({
  key,
  apply: (current) => key.merge(current, value, now()),
});

export const replaces = (later: Edit, earlier: Edit) =>
  !!later.label && later.label === earlier.label && later.key.name === earlier.key.name;

export const applyAll = (edits: Edit[], value: object, isRepeat?: boolean) =>
  fold(edits, value, (edited, edit) => edit.apply(edited, isRepeat));
