import { LIMIT_SETTINGS, withLimit } from '../../../builder/project/game-limit.ts';
import { newSettings } from '../../../builder/project/making.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import { withOptions, type Game } from '../game.ts';
import { fromSaved, toSaved } from './saved.ts';
import { React, wp } from './wordpress.ts';

interface Attributes extends Partial<Game> {
  align?: string;
  /** The answer that a new block was inserted as, until it has that answer's options. */
  startsAs?: string;
  /** Options that follow the pairs, for as long as the author gives them no value. */
  suggested?: Game['options'];
}

export interface EditProps {
  attributes: Attributes;
  setAttributes(changes: Attributes): void;
}

/** Changes that follow one another in the same `field` are one step of Undo. */
export type Change<Value = Partial<Game>> = (value: Value, field?: string) => void;

function suggestedFor({ options, pairs }: Game) {
  const name = LIMIT_SETTINGS[options.limit as keyof typeof LIMIT_SETTINGS];
  return name && withOptions({}, { [name]: withLimit(checkSettings(options), pairs)[name] });
}

/** The block's game, and the way to change it. */
export function useGame({ attributes, setAttributes }: EditProps): [Game, Change] {
  const { options, pairs, startsAs } = attributes;
  const game = React.useMemo(() => fromSaved({ options, pairs }), [options, pairs]);
  const editor = wp.data.useDispatch('core/block-editor');
  const lastField = React.useRef<string>(undefined);

  const save = (changes: Partial<Game>) =>
    setAttributes({
      ...toSaved(changes),
      suggested: suggestedFor({ ...game, ...changes }),
      startsAs: undefined,
    });

  React.useEffect(() => {
    if (!startsAs) return;
    editor.__unstableMarkNextChangeAsNotPersistent();
    save({ options: withOptions(newSettings(startsAs), {}) });
  }, [startsAs]);

  const change: Change = (changes, field) => {
    // The editor takes any run of changes to the same attributes for one piece of typing.
    if (!field || field !== lastField.current) editor.__unstableMarkLastChangeAsPersistent();
    lastField.current = field;
    save(changes);
  };
  return [game, change];
}
