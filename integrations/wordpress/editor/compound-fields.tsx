// Fields that stand for several options, or for one in an author's words.
import { lookOf, presetOf, PRESETS } from '../../../builder/presets.ts';
import { shareWithin, suggestedLimit, type LimitKind } from '../../../builder/project/chances.ts';
import { boardOf, LIMIT_SETTINGS, withLimit } from '../../../builder/project/game-limit.ts';
import { GAME_OPTIONS, gameOf } from '../../../builder/project/options.ts';
import type { Settings } from '../../../builder/project/settings.ts';
import type { Game } from '../game.ts';
import { Field, Select } from './field.tsx';
import type { Change } from './use-game.ts';
import { React } from './wordpress.ts';

export interface CompoundProps {
  game: Game;
  settings: Settings;
  set: Change<Partial<Game['options']>>;
}

const optionOf = ({ game }: Settings, name: string) => GAME_OPTIONS[gameOf(game).tag][name]!;

export function LookField({ settings, set }: CompoundProps) {
  const presets = Object.entries(PRESETS);
  const [chosen = ''] = presets.find(([, preset]) => preset === presetOf(settings)) ?? [];
  return (
    <Select
      label="Look"
      choices={[...(chosen ? [] : [['', 'Your own']]), ...presets.map(([name]) => [name, name])]}
      value={chosen}
      onChange={(name) => set(lookOf(PRESETS[name as keyof typeof PRESETS], settings.theme))}
    />
  );
}

const DEALS = [
  ['', 'A new one each time'],
  ['daily', 'One shared puzzle a day'],
  ['puzzle-1', 'Always the same one'],
];

export function DealField({ game, settings, set }: CompoundProps) {
  const { seed = '' } = game.options;
  // An emptied name must not take its field from under the cursor.
  const [typed, setTyped] = React.useState<string>();
  const isNamed = seed === typed || (!!seed && seed !== 'daily');
  const change = (seed: string, field?: string) => {
    setTyped(field ? seed : undefined);
    set({ seed }, field);
  };
  return (
    <>
      <Select
        label="Puzzle"
        choices={DEALS}
        value={isNamed ? 'puzzle-1' : seed}
        onChange={change}
      />
      {isNamed && (
        <Field
          name="seed"
          option={optionOf(settings, 'seed')}
          words={{ label: 'Puzzle name', hint: 'Another name, another puzzle.' }}
          value={seed}
          onChange={(name) => change(name, 'seed')}
        />
      )}
    </>
  );
}

const LIMITS = [
  ['', 'None: everyone wins'],
  ['moves', 'A limit on moves'],
  ['time', 'A limit on time'],
];
const FIGURES = { moves: 'Moves allowed', time: 'Seconds allowed' };
const KINDS = Object.keys(FIGURES) as LimitKind[];

export function LimitField({ game, settings, set }: CompoundProps) {
  const board = boardOf(settings, game.pairs);
  const played = withLimit(settings, game.pairs);
  const kinds = KINDS.filter((kind) => played[LIMIT_SETTINGS[kind]]);
  const limits = Object.fromEntries(kinds.map((kind) => [kind, +played[LIMIT_SETTINGS[kind]]!]));
  const outlook = () =>
    `In a simulation, ${Math.round(10 * shareWithin(limits, ...board))} in 10 players with an ordinary memory win.`;
  return (
    <>
      <Select
        label="A way to lose"
        hint={
          kinds.includes('time')
            ? 'A time limit shuts out some players, such as those who use a screen reader. A move limit does not.'
            : undefined
        }
        choices={LIMITS}
        value={settings.limit || (kinds[0] ?? '')}
        onChange={(limit) => set({ limit, 'move-limit': '', 'time-limit': '' })}
      />
      {kinds.map((kind) => {
        const name = LIMIT_SETTINGS[kind];
        const placeholder = `${suggestedLimit(kind, ...board)}, as suggested`;
        return (
          <Field
            key={name}
            name={name}
            option={optionOf(settings, name)}
            words={{ label: FIGURES[kind], placeholder, hint: outlook() }}
            value={game.options[name] ?? ''}
            onChange={(figure) => set({ limit: settings.limit || kind, [name]: figure }, name)}
          />
        );
      })}
    </>
  );
}
