// A game's own markup, read back: a snippet, a div, or a page that holds no project.
import { GAMES } from '../../src/games/definitions.ts';
import { SHARED_FILE } from '../outputs/carried.ts';
import { lookTokens } from '../presets.ts';
import { CLOSINGS } from '../project/closing.ts';
import { checkRowCount } from '../project/limits.ts';
import { LOOK_OPTIONS } from '../project/options.ts';
import { fileRestorer, type FilesBeside } from '../project/restored-files.ts';
import { dayFields } from '../project/schedule.ts';
import { checkSettings } from '../project/settings.ts';
import type { Face, Medium, Project, Row } from '../project/types.ts';
import { siteAddress } from '../site/files.ts';

type Values = Record<string, string>;

const DIV_FORM = 'data-memory-game';
const TOKEN = /--game-([\w-]+):((?:url\([^)]*\)|[^;}])*)/g;

const attribute = (element: Element | null | undefined, name: string) =>
  element?.getAttribute(name) ?? '';

/** Reads a page's cards. What it carries, or came with, becomes files of the project again. */
export function cardReader(page: Document, beside?: FilesBeside) {
  const restore = fileRestorer(beside);
  const roots = [page, ...[...page.querySelectorAll('template')].map(({ content }) => content)];
  const sources = roots.flatMap((root) => [...root.querySelectorAll(`[src][${SHARED_FILE}]`)]);
  const shared = new Map(sources.map((it) => [attribute(it, SHARED_FILE), attribute(it, 'src')]));
  const mediumAt = (address: string, name: string): Medium => restore(address, name) ?? address;

  function faceIn(cell?: Element): Face {
    const [picture, audio] = [cell?.querySelector('img'), cell?.querySelector('audio')];
    const words = cell?.textContent ?? '';
    const text = words || attribute(picture, 'alt') || attribute(audio, 'aria-label');
    const mediumOf = (element: Element) =>
      mediumAt(
        attribute(element, 'src') || shared.get(attribute(element, SHARED_FILE)) || '',
        text,
      );
    return {
      text,
      ...(picture && { picture: mediumOf(picture) }),
      ...(audio && { audio: mediumOf(audio) }),
      ...(audio && !picture && !words && { soundOnly: true }),
    };
  }

  function cardBackIn(style = '') {
    const address = /url\(([^)]+)\)/.exec(style)?.[1];
    return address && mediumAt(address, 'card back');
  }

  return { faceIn, cardBackIn };
}

/** The page's title, unless it is the one that the builder gives a game with none. */
export function typedTitle(page: Document) {
  const isGiven = page.querySelector('h1.unseen') || GAMES.some(({ name }) => name === page.title);
  return isGiven ? '' : page.title;
}

function optionsOn(elements: (Element | null)[]): Values {
  const all = elements.flatMap((element) => [...(element?.attributes ?? [])]);
  return Object.fromEntries(
    all.map(({ name, value }) => [name.replace(/^data-/, ''), value || 'on']),
  );
}

/** A choice, such as the lettering, is known by the declaration that it would write. */
function lookIn(tokens: Values): Values {
  const isWritten = (name: string, value: string) => {
    const [token] = lookTokens(checkSettings({ [name]: value }));
    return Object.entries(tokens).some(([key, text]) => `--game-${key}:${text}` === token);
  };
  const entries = Object.entries(LOOK_OPTIONS).map(([name, { values }]) => [
    name,
    values
      ? Object.keys(values).find((value) => isWritten(name, value))
      : tokens[name]?.replace(/px$/, ''),
  ]);
  return Object.fromEntries(entries);
}

function closingsIn(game: Element): Values {
  const [win, bonus, loss] = CLOSINGS;
  const settings: Values = {};
  let hasWin = false;
  for (const message of game.querySelectorAll<HTMLElement>('[slot="result"]')) {
    const { outcome, ...data } = message.dataset;
    // Released snippets have it inside their message.
    const link = message.closest('a') ?? message.querySelector('a');
    if (link) {
      const href = attribute(link, 'href');
      settings['closing-link'] = href;
      settings['closing-label'] = link.textContent === href ? '' : link.textContent;
      link.remove();
    }
    if (link === message) {
      if (data.score && !hasWin) settings[win.score] = data.score;
      continue;
    }
    const kind: Values = outcome === loss.outcome ? loss : hasWin || data.stars ? bonus : win;
    hasWin ||= kind === win;
    const given: Partial<Values> = { ...data, text: message.textContent.trim() };
    for (const [part, name] of Object.entries(kind)) if (given[part]) settings[name] = given[part];
  }
  return settings;
}

/** The language's file comes before the script. This site's own copies need no setting. */
function scriptsIn(page: Document): Values {
  const addresses = [...page.querySelectorAll('script[src]')].map((it) => attribute(it, 'src'));
  const isNamed = (address = '') =>
    !address.startsWith('data:') && !address.startsWith(siteAddress('.'));
  const [script = '', language = ''] = addresses.reverse().map((it) => (isNamed(it) ? it : ''));
  return { script, 'language-script': language };
}

/** Markup does not name its answer, but some options belong to only one. */
function makingOf(given: Values) {
  if (given.tasks) return 'practical';
  if (given.seed === 'daily') return given.game === 'memory-match' && !given.players ? 'daily' : '';
  if (given.game === 'memory-quiz') return 'lesson';
  return given['closing-code'] && !given.players ? 'prize' : '';
}

export function projectInMarkup(page: Document, beside?: FilesBeside): Project | undefined {
  const game = page.querySelector([...GAMES.map(({ tag }) => tag), `[${DIV_FORM}]`].join());
  if (!game) return undefined;
  const days = [...game.querySelectorAll('template')];
  const linesIn = (root: ParentNode, day?: Element) =>
    [...root.querySelectorAll('tr')]
      .filter((row) => row.querySelector('td'))
      .map(({ cells }) => ({ cells, day }));
  const lines = [...linesIn(game), ...days.flatMap((day) => linesIn(day.content, day))];
  checkRowCount(lines.length);

  // A snippet's stylesheet may be pasted after it.
  const loose = [...page.body.childNodes]
    .filter((node) => node instanceof Text)
    .map(({ data }) => data);
  const style = attribute(game.closest('[style*="--game-"]'), 'style') || loose.join('');
  const tokens = Object.fromEntries(
    [...style.matchAll(TOKEN)].map(([, name, value]) => [name, value!.trim()]),
  );
  const given: Values = {
    ...lookIn(tokens),
    ...optionsOn([game.closest('game-shell'), game]),
    ...closingsIn(game),
    game: attribute(game, DIV_FORM) || game.localName,
    'front-lang': lines[0]?.cells[0]?.lang ?? '',
    'back-lang': lines[0]?.cells[1]?.lang ?? '',
  };
  // A whole page always fills its window, and brings its own script.
  const placing = page.doctype
    ? { title: typedTitle(page), fit: '' }
    : { ...scriptsIn(page), stylesheet: game.closest('[class^="memory-game"]') ? 'on' : '' };

  const { faceIn, cardBackIn } = cardReader(page, beside);
  const rows = lines.map(({ cells, day }): Row => ({
    faces: [faceIn(cells[0]), faceIn(cells[1])],
    note: cells[2]?.textContent ?? '',
    ...dayFields({ date: attribute(day, 'data-date'), heading: attribute(day, 'data-heading') }),
  }));
  const settings = checkSettings({ ...given, ...placing, making: makingOf(given) });
  return { rows, settings, cardBack: cardBackIn(tokens['card-back']) };
}
