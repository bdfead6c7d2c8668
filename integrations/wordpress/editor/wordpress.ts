// The globals of the editor's page. WordPress supplies React and its components at run time.
import type * as ReactModule from 'react';

type Components<Name extends string> = Record<Name, ReactModule.FC<Record<string, unknown>>>;

/** An item of the media library. */
export interface Attachment {
  url: string;
  alt?: string;
  sizes?: Record<string, { url: string } | undefined>;
}

interface MediaFrame {
  on(event: 'select', listener: () => void): void;
  open(): void;
  state(): { get(name: 'selection'): { toJSON(): Attachment[] } };
}

interface EditorState {
  getBlockIndex(clientId: string): number;
  getBlockRootClientId(clientId: string): string;
  getSelectedBlock(): { clientId: string; name: string; attributes: { content?: string } } | null;
  getSettings(): { colors?: { name: string; color: string }[] };
}

interface EditorActions {
  insertBlocks(blocks: object[], index: number, parent: string): void;
  replaceBlocks(clientId: string, blocks: object[]): void;
  __unstableMarkLastChangeAsPersistent(): void;
  __unstableMarkNextChangeAsNotPersistent(): void;
}

interface Globals {
  wp: {
    apiFetch<Answer>(request: Record<string, unknown>): Promise<Answer>;
    blockEditor: Components<'BlockControls' | 'InspectorControls'> & {
      useBlockProps(): Record<string, unknown>;
    };
    blocks: {
      createBlock(name: string, attributes: object): object;
      pasteHandler(pasted: { plainText: string; mode: 'BLOCKS' }): object[];
      registerBlockType(name: string, settings: object): void;
    };
    components: Components<
      | 'Button'
      | 'CheckboxControl'
      | 'ColorPalette'
      | 'Notice'
      | 'PanelBody'
      | 'RangeControl'
      | 'SelectControl'
      | 'TextareaControl'
      | 'TextControl'
      | 'ToggleControl'
      | 'ToolbarButton'
      | 'ToolbarGroup'
    > & { BaseControl: Components<'VisualLabel'> };
    data: {
      dispatch(store: 'core/block-editor'): EditorActions;
      select(store: 'core/block-editor'): EditorState;
      subscribe(listener: () => void): void;
      useDispatch(store: 'core/block-editor'): EditorActions;
    };
    element: typeof ReactModule;
    media(options: object): MediaFrame;
  };
  /** From block.php. */
  memoryGamesSite: { folder: string; version: string; lang: string; canUpload: boolean };
}

export const { wp, memoryGamesSite: site } = globalThis as unknown as Globals;
export const React = wp.element;

/** Asks for the sizes that newer versions of WordPress have, and warn about until they are asked. */
export const MODERN = { __next40pxDefaultSize: true, __nextHasNoMarginBottom: true };

/** A card is small, so it takes the library's medium size where there is one. */
export const pictureAddress = ({ url, sizes }: Attachment) => sizes?.medium?.url ?? url;

export function chooseMedia(
  type: 'image' | 'audio',
  { title, multiple = false }: { title: string; multiple?: boolean },
  onChoose: (chosen: Attachment[]) => void,
) {
  const frame = wp.media({ title, multiple: multiple && 'add', library: { type } });
  frame.on('select', () => onChoose(frame.state().get('selection').toJSON()));
  frame.open();
}
