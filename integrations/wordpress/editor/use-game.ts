import type { Game } from '../game.ts';
import { fromSaved, toSaved } from './saved.ts';
import { React, wp } from './wordpress.ts';

export interface EditProps {
  attributes: Partial<Game> & { align?: string };
  setAttributes(changes: Partial<Game>): void;
}

/** Changes that follow one another in the same `field` are one step of Undo. */
export type Change<Value = Partial<Game>> = (value: Value, field?: string) => void;

/** The block's game, and the way to change it. */
export function useGame({ attributes, setAttributes }: EditProps): [Game, Change] {
  const game = React.useMemo(() => fromSaved(attributes), [attributes]);
  const editor = wp.data.useDispatch('core/block-editor');
  const lastField = React.useRef<string>(undefined);

  const change: Change = (changes, field) => {
    // The editor takes any run of changes to the same attributes for one piece of typing.
    if (!field || field !== lastField.current) editor.__unstableMarkLastChangeAsPersistent();
    lastField.current = field;
    setAttributes(toSaved(changes));
  };
  return [game, change];
}
