// A downloaded game. It is only ever read as data: nothing in it is run or loaded.
import { projectIn } from '../project/embedded.ts';
import { checkRowCount, LIMITS, Refusal } from '../project/limits.ts';
import type { Face, Project, Row } from '../project/types.ts';
import { FONTS } from '../project/options.ts';
import { checkSettings } from '../project/settings.ts';
import { GAMES } from '../../src/games/definitions.ts';
import { quote } from '../wording.ts';

function faceIn(cell?: Element): Face {
  const picture = cell?.querySelector('img');
  if (!picture) return { text: cell?.textContent ?? '' };
  return { text: picture.getAttribute('alt') ?? '', picture: picture.getAttribute('src') ?? '' };
}

function lookOf(wrapper: Element | null): Record<string, string> {
  const tokens = wrapper?.getAttribute('style')?.matchAll(/--game-(\w+):([^;]*)/g) ?? [];
  const look = Object.fromEntries([...tokens].map(([, name, value]) => [name, value]));
  const font = Object.entries(FONTS).find(([, family]) => family === look.font)?.[0] ?? '';
  return { ...look, radius: look.radius?.replace('px', '') ?? '', font };
}

/** The first release wrote no project into its files, so this reads the game's own markup. */
function releasedProjectIn(html: string): Project | undefined {
  // A parsed document has no window: its scripts do not run, and its pictures do not load.
  const page = new DOMParser().parseFromString(html, 'text/html');
  const game = page.querySelector(GAMES.map(({ tag }) => tag).join());
  if (!game) return undefined;
  const lines = [...game.querySelectorAll('tr')].filter((row) => row.querySelector('td'));
  checkRowCount(lines.length);

  const attributes = [game.closest('game-shell'), game].flatMap((element) => [
    ...(element?.attributes ?? []),
  ]);
  const isUntitled = GAMES.some(({ name }) => name === page.title);
  const settings = checkSettings({
    ...lookOf(game.closest('[style*="--game-"]')),
    ...Object.fromEntries(attributes.map(({ name, value }) => [name, value || 'on'])),
    game: game.localName,
    title: isUntitled ? '' : page.title,
    'front-lang': lines[0]?.cells[0]?.lang ?? '',
    'back-lang': lines[0]?.cells[1]?.lang ?? '',
  });
  const rows = lines.map(({ cells }): Row => ({
    faces: [faceIn(cells[0]), faceIn(cells[1])],
    note: '',
  }));
  return { rows, settings };
}

export async function readPage(file: File): Promise<Project> {
  const html = await file.text();
  const project =
    projectIn(html) ??
    (html.length <= LIMITS.releasedPageBytes ? releasedProjectIn(html) : undefined);
  if (project) return project;
  throw new Refusal(
    `${quote(file.name)} is no game from this builder. Open it, copy its words and paste them here.`,
  );
}
