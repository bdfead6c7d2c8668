import { optionsInUse } from '../../../builder/outputs/embed.ts';
import {
  DECK_OPTIONS,
  GAME_OPTIONS,
  gameOf,
  LOOK_OPTIONS,
  SHELL_OPTIONS,
} from '../../../builder/project/options.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import type { Options } from '../../../src/core/options.ts';
import { GAMES } from '../../../src/games/definitions.ts';
import { CARD_OPTIONS, CLOSING_OPTIONS } from '../options.ts';
import { Field } from './field.tsx';
import type { Game } from '../game.ts';
import { MODERN, React, wp } from './wordpress.ts';

const { Button, PanelBody, SelectControl } = wp.components;

interface SidebarProps extends Game {
  onChange(name: string, value: string): void;
  onEditPairs(): void;
}

export function Sidebar({ options, pairs, onChange, onEditPairs }: SidebarProps) {
  const game = gameOf(options.game ?? '');
  const own = GAME_OPTIONS[game.tag];
  const hasDeck = !!game.takesDeck && pairs.length > 0;

  const inUse = optionsInUse({ settings: checkSettings(options), pairs });

  // An option that is set stays in sight, so that it can be unset.
  const fields = (offered: Options, rare = false) =>
    Object.entries(offered)
      .filter(
        ([name, option]) =>
          !!option.rare === rare && (!option.when || name in inUse || options[name]),
      )
      .map(([name, option]) => (
        <Field
          key={name}
          {...{ name, option }}
          value={options[name] ?? ''}
          onChange={(value) => onChange(name, value)}
        />
      ));

  return (
    <div className="memory-games-sidebar">
      <PanelBody title="Game">
        <SelectControl
          {...MODERN}
          label="Game"
          options={GAMES.map(({ tag, name }) => ({ value: tag, label: name }))}
          value={game.tag}
          onChange={(tag: string) => onChange('game', tag)}
        />
        {game.takesDeck && (
          <Button variant="secondary" __next40pxDefaultSize onClick={onEditPairs}>
            {hasDeck ? 'Edit your pairs' : 'Use your own pairs'}
          </Button>
        )}
        {fields({ ...own, ...(hasDeck && DECK_OPTIONS) })}
      </PanelBody>
      <PanelBody title="Look and language" initialOpen={false}>
        {fields({ ...SHELL_OPTIONS, ...LOOK_OPTIONS, ...(game.takesDeck && CARD_OPTIONS) })}
      </PanelBody>
      <PanelBody title="After a win" initialOpen={false}>
        {fields(CLOSING_OPTIONS)}
      </PanelBody>
      <PanelBody title="More options" initialOpen={false}>
        {fields({ ...own, ...SHELL_OPTIONS }, true)}
      </PanelBody>
    </div>
  );
}
