import { answerOf, ANSWERS, fieldsIn } from '../../../builder/answers/index.ts';
import type { AnswerField } from '../../../builder/answers/types.ts';
import { optionsInUse } from '../../../builder/outputs/embed.ts';
import {
  lacksScore,
  needsScore,
  NO_PRIZE,
  promisesInVain,
  takesScore,
} from '../../../builder/project/closing.ts';
import { LIMIT_SETTINGS, takesLimit } from '../../../builder/project/game-limit.ts';
import { withAnswer } from '../../../builder/project/making.ts';
import { DECK_OPTIONS, gameOf, LOOK_OPTIONS } from '../../../builder/project/options.ts';
import { checkSettings, type Settings } from '../../../builder/project/settings.ts';
import { GAMES } from '../../../src/games/definitions.ts';
import { withOptions, type Game } from '../game.ts';
import { CLOSING_OPTIONS, optionsOf } from '../options.ts';
import { DealField, LimitField, LookField, type CompoundProps } from './compound-fields.tsx';
import { Field, Select } from './field.tsx';
import type { Change } from './use-game.ts';
import { React, wp } from './wordpress.ts';

const { Button, Notice, PanelBody } = wp.components;

/** Fields that stand for several options, or for one in other words. */
const COMPOUND: Record<string, React.FC<CompoundProps>> = {
  look: LookField,
  limit: LimitField,
  deal: DealField,
};

/** The folded panels, with the names that each takes. The last has all others. */
const PANELS: [title: string, takes: (name: string) => boolean][] = [
  [
    'Look and language',
    (name) => name in LOOK_OPTIONS || ['look', 'card-back', 'theme', 'lang'].includes(name),
  ],
  ['At the end', (name) => name in CLOSING_OPTIONS],
  ['More', () => true],
];

/** Options that would do nothing to this game. */
function idleOptions(settings: Settings, { pairs }: Game): string[] {
  const inUse = optionsInUse({ settings, pairs });
  const conditional = Object.entries(optionsOf(gameOf(settings.game).tag));
  return [
    ...conditional.flatMap(([name, { when }]) => (when && !(name in inUse) ? name : [])),
    ...(pairs.length ? [] : Object.keys(DECK_OPTIONS)),
    ...(needsScore(settings) ? ['closing-bonus-stars', 'closing-loss'] : ['closing-bonus-score']),
    ...(takesScore(settings) ? [] : ['closing-score']),
    ...(settings['closing-link'] ? [] : ['closing-label']),
  ];
}

/** Every field that the game has a use for. */
function offeredFields(settings: Settings, game: Game): string[] {
  const answer = answerOf(settings);

  // An option that the author has set stays in sight, so that it can be unset.
  const idle = idleOptions(settings, game).filter(
    (name) => (game.options[name] ?? '') === (answer.defaults[name] ?? ''),
  );
  const hidden = ['making', 'reserve', ...Object.values(LIMIT_SETTINGS), ...idle];
  hidden.push(...Object.keys(answer.fixed ?? {}));
  const names = Object.keys(optionsOf(gameOf(settings.game).tag));
  return [
    'look',
    ...(takesLimit(settings) ? ['limit'] : []),
    ...names.filter((name) => !hidden.includes(name)),
  ];
}

interface SidebarProps {
  game: Game;
  onChange: Change;
  onEditPairs(): void;
}

export function Sidebar({ game, onChange, onEditPairs }: SidebarProps) {
  const { options, pairs } = game;
  const settings = checkSettings(options);
  const answer = answerOf(settings);
  const { tag, takesDeck } = gameOf(settings.game);
  const games = GAMES.filter((one) => one.tag in answer.games || one.tag === tag);
  const set: CompoundProps['set'] = (changes, field) =>
    onChange({ options: withOptions(options, changes) }, field);

  const offered = offeredFields(settings, game);
  const own = fieldsIn(answer)
    .flatMap((field): AnswerField[] =>
      field.name === 'card-languages'
        ? Object.keys(DECK_OPTIONS).map((name) => ({ name }))
        : [field],
    )
    .filter(({ name }) => offered.includes(name));
  const rest = offered.filter((name) => !own.some((field) => field.name === name));
  const panelOf = (name: string) => PANELS.find(([, takes]) => takes(name))![0];

  function draw({ name, ...words }: AnswerField) {
    const Compound = COMPOUND[name === 'seed' && answer.id === 'page' ? 'deal' : name];
    if (Compound) return <Compound key={name} {...{ game, settings, set }} />;
    return (
      <Field
        key={name}
        name={name}
        option={optionsOf(tag)[name]!}
        words={words}
        value={options[name] ?? ''}
        onChange={(value) => set({ [name]: value }, name)}
      />
    );
  }

  return (
    <div className="memory-games-sidebar">
      <PanelBody>
        <Select
          label="What are you making?"
          choices={ANSWERS.map(({ id, name }) => [id, name])}
          value={answer.id}
          onChange={(making) => set(withAnswer(settings, answerOf({ making })))}
        />
        {games.length > 1 && (
          <Select
            label="Game"
            hint={answer.games[tag]}
            choices={games.map((one) => [one.tag, one.name])}
            value={tag}
            onChange={(chosen) => set({ game: chosen })}
          />
        )}
        {takesDeck && (
          <Button variant="secondary" __next40pxDefaultSize onClick={onEditPairs}>
            {pairs.length ? 'Edit your pairs' : 'Use your own pairs'}
          </Button>
        )}
        {own.map(draw)}
        {settings.tasks && (
          <p>Each student ends with a code and a file. The builder’s results page charts them.</p>
        )}
        {promisesInVain(settings) && (
          <Notice status="warning" isDismissible={false}>
            {NO_PRIZE}
          </Notice>
        )}
        {lacksScore(settings) && (
          <Notice status="warning" isDismissible={false}>
            Everyone finishes this game, so nobody gets the prize until you say what score wins.
          </Notice>
        )}
      </PanelBody>
      {PANELS.map(([title]) => (
        <PanelBody key={title} title={title} initialOpen={false}>
          {rest.filter((name) => panelOf(name) === title).map((name) => draw({ name }))}
        </PanelBody>
      ))}
    </div>
  );
}
