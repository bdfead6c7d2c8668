import type { Game } from '../game.ts';
import { BLOCK, toSaved } from './saved.ts';
import { scriptsFor } from './scripts.ts';
import { useAfterTyping } from './use-after-typing.ts';
import { React, site, wp } from './wordpress.ts';

const { Notice } = wp.components;

/** Trying a game leaves no record, and Escape belongs to the editor. */
const TRIAL = { storage: 'none', analytics: 'none', 'boss-key': 'off' };

/** Into the block's own document, which may or may not be the editor's frame. */
function loadOnce(page: Document, src: string) {
  if ([...page.scripts].some((script) => script.src === src)) return;
  page.head.append(Object.assign(page.createElement('script'), { src }));
}

function show(holder: HTMLElement, html: string, lang: string) {
  const page = holder.ownerDocument;
  holder.innerHTML = html;
  const view = page.defaultView as { MemoryGames?: { mount(root: Element): void } } | null;
  // The script mounts what is there when it arrives.
  view?.MemoryGames?.mount(holder);
  for (const src of scriptsFor(lang)) loadOnce(page, src);
}

/** The real game, from the same PHP that a visitor's page comes from. */
export function Preview({ game, align }: { game: Game; align?: string }) {
  const { options } = game;
  const holder = React.useRef<HTMLDivElement>(null);
  const [problem, setProblem] = React.useState('');
  const attributes = JSON.stringify({
    ...toSaved({ ...game, options: { ...options, ...TRIAL } }),
    align,
  });
  const lang = options.lang ?? site.lang;

  useAfterTyping([attributes, lang], async (signal) => {
    try {
      const { rendered } = await wp.apiFetch<{ rendered: string }>({
        path: `/wp/v2/block-renderer/${BLOCK}?context=edit`,
        method: 'POST',
        data: { attributes: JSON.parse(attributes) },
      });
      if (signal.aborted) return;
      setProblem('');
      show(holder.current!, rendered, lang);
    } catch (error) {
      if (!signal.aborted) setProblem((error as Error).message);
    }
  });

  return (
    <>
      {problem && (
        <Notice status="warning" isDismissible={false}>
          The preview did not load, though your changes are kept. {problem}
        </Notice>
      )}
      <div className="memory-games-preview" lang={site.lang} ref={holder} />
    </>
  );
}
