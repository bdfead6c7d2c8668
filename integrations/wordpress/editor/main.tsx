// The block's editor. The rest of its description is in block.json, which the PHP registers.
import { showingNotes } from '../../../builder/import/source.ts';
import { gameOf } from '../../../builder/project/options.ts';
import type { Settings } from '../../../builder/project/settings.ts';
import { PairsEditor } from './pairs-editor.tsx';
import { Preview } from './preview.tsx';
import { isShortcode, readShortcode, TAG } from './read-shortcode.ts';
import { useReserve } from './reserve.ts';
import { BLOCK, fromSaved, toSaved, type Game } from './saved.ts';
import { Sidebar } from './sidebar.tsx';
import { React, wp } from './wordpress.ts';

const { BlockControls, InspectorControls, useBlockProps } = wp.blockEditor;
const { ToolbarButton, ToolbarGroup } = wp.components;

interface EditProps {
  attributes: Partial<Game>;
  setAttributes(changes: Partial<Game>): void;
}

function Edit({ attributes, setAttributes }: EditProps) {
  const game = React.useMemo(() => fromSaved(attributes), [attributes]);
  const { takesDeck } = gameOf(game.options.game ?? '');
  const [wantsPairs, setWantsPairs] = React.useState(false);
  const showsPairs = takesDeck && wantsPairs;

  const setOption = (name: string, value = '') => {
    const options = Object.entries({ ...game.options, [name]: value }).filter(([, text]) => text);
    setAttributes(toSaved({ options: Object.fromEntries(options) }));
  };
  useReserve(game, (reserve) => setOption('reserve', reserve));

  function setPairs(pairs: Game['pairs']) {
    const options = showingNotes(game.options as Settings, game.pairs, pairs);
    setAttributes(toSaved({ options, pairs }));
  }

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
        <Sidebar {...game} onChange={setOption} onEditPairs={() => setWantsPairs(true)} />
      </InspectorControls>
      {showsPairs ? (
        <PairsEditor
          pairs={game.pairs}
          hasNotes={game.options.notes === 'on'}
          onChange={setPairs}
          onDone={() => setWantsPairs(false)}
        />
      ) : (
        <Preview {...game} />
      )}
    </div>
  );
}

const fromShortcode = (text: string) => wp.blocks.createBlock(BLOCK, toSaved(readShortcode(text)));

wp.blocks.registerBlockType(BLOCK, {
  icon: (
    <svg viewBox="0 0 24 24" className="memory-games-icon">
      <path d="M4 4h7v7H4zM13 13h7v7h-7z" fill="currentColor" />
      <path d="M13 4h7v7h-7zM4 13h7v7H4z" />
    </svg>
  ),
  edit: Edit,
  save: () => null,
  transforms: {
    from: [
      {
        type: 'shortcode',
        tag: TAG,
        transform: (_: unknown, { content }: { content: string }) => fromShortcode(content),
      },
      {
        type: 'block',
        blocks: ['core/shortcode'],
        isMatch: ({ text = '' }) => isShortcode(text),
        transform: ({ text = '' }) => fromShortcode(text),
      },
    ],
  },
});
