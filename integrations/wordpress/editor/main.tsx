// The block's editor. The rest of its description is in block.json, which the PHP registers.
import { answerOf } from '../../../builder/answers/index.ts';
import { gameOf } from '../../../builder/project/options.ts';
import { withOptions } from '../game.ts';
import { isShortcode, TAG } from '../read-shortcode.ts';
import { PairsEditor } from './pairs-editor.tsx';
import { takePastedShortcodes } from './paste-shortcode.ts';
import { Preview } from './preview.tsx';
import { useReserve } from './reserve.ts';
import { BLOCK, blockOfShortcode, toSaved } from './saved.ts';
import { DayChooser } from './schedule.tsx';
import { Sidebar } from './sidebar.tsx';
import { asToday, useDay } from './use-day.ts';
import { useGame, type EditProps } from './use-game.ts';
import { VARIATIONS } from './variations.ts';
import { React, wp } from './wordpress.ts';

const { BlockControls, InspectorControls, useBlockProps } = wp.blockEditor;
const { ToolbarButton, ToolbarGroup } = wp.components;

function Edit(props: EditProps) {
  const [game, change] = useGame(props);
  const { takesDeck } = gameOf(game.options.game ?? '');
  const [wantsPairs, setWantsPairs] = React.useState(
    // In the builder these begin with a sample, which no post should go out with.
    () => !!answerOf({ making: props.attributes.startsAs ?? '' }).sample,
  );
  const shown = useDay(game.pairs);
  const showsPairs = takesDeck && wantsPairs;

  useReserve(game, (reserve) =>
    props.setAttributes(toSaved({ options: withOptions(game.options, { reserve }) })),
  );

  return (
    <div {...useBlockProps()}>
      {takesDeck && (
        <BlockControls>
          <ToolbarGroup>
            <ToolbarButton isPressed={!showsPairs} onClick={() => setWantsPairs(false)}>
              Game
            </ToolbarButton>
            <ToolbarButton isPressed={showsPairs} onClick={() => setWantsPairs(true)}>
              Pairs
            </ToolbarButton>
          </ToolbarGroup>
        </BlockControls>
      )}
      <InspectorControls>
        <Sidebar game={game} onChange={change} onEditPairs={() => setWantsPairs(true)} />
      </InspectorControls>
      {showsPairs ? (
        <PairsEditor
          game={game}
          shown={shown}
          onChange={change}
          onDone={() => setWantsPairs(false)}
        />
      ) : (
        <>
          {takesDeck && shown.days.length > 1 && (
            <div className="memory-games-days">
              <DayChooser label="Preview the cards of" {...shown} />
            </div>
          )}
          <Preview
            game={{
              options: { ...props.attributes.suggested, ...game.options },
              pairs: asToday(shown.day),
            }}
            align={props.attributes.align}
          />
        </>
      )}
    </div>
  );
}

takePastedShortcodes();

wp.blocks.registerBlockType(BLOCK, {
  icon: (
    <svg viewBox="0 0 24 24" className="memory-games-icon">
      <path d="M4 4h7v7H4zM13 13h7v7h-7z" fill="currentColor" />
      <path d="M13 4h7v7h-7zM4 13h7v7H4z" />
    </svg>
  ),
  variations: VARIATIONS,
  edit: Edit,
  save: () => null,
  transforms: {
    from: [
      {
        type: 'shortcode',
        tag: TAG,
        transform: (_: unknown, { content }: { content: string }) => blockOfShortcode(content),
      },
      {
        type: 'block',
        blocks: ['core/shortcode'],
        isMatch: ({ text = '' }) => isShortcode(text),
        transform: ({ text = '' }) => blockOfShortcode(text),
      },
    ],
  },
});
