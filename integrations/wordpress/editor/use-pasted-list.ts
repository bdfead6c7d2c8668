import { withAnswer, type Choices } from '../../../builder/import/list/choices.ts';
import type { Reading } from '../../../builder/import/list/reading.ts';
import { addSource, isFromSource, readingOf } from '../../../builder/import/source.ts';
import { Refusal } from '../../../builder/project/limits.ts';
import { dayFields, hasDates, type Dated } from '../../../builder/project/schedule.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import type { Row } from '../../../builder/project/types.ts';
import { withOptions, type Game, type Pair } from '../game.ts';
import { withoutEmpty } from './use-day.ts';
import type { Change } from './use-game.ts';
import { React } from './wordpress.ts';

/** A list that is in the box, and can still be typed over or read another way. */
interface OpenList {
  text: string;
  choices: Choices;
  /** The day of a schedule that the list joins, unless it has dates of its own. */
  day: Dated;
  /** The game without the list, and with it. */
  before: Game;
  after: Game;
  reading?: Reading;
  refusal?: string;
}

/** A list names its pictures and sounds by address, never as files. */
const toPair = ({ faces, note, doubt, ...day }: Row) =>
  ({ faces, note, doubt, ...dayFields(day) }) as Pair;

function read(before: Game, text: string, choices: Choices, day: Dated): OpenList {
  const unread = { text, choices, day, before, after: before };
  if (!text.trim()) return { ...unread, choices: {} };
  try {
    const project = {
      rows: withoutEmpty(before.pairs, day),
      settings: checkSettings(before.options),
    };
    const { rows, settings, source } = addSource(project, { text, choices });
    const changed = Object.entries(settings).filter(([name, to]) => to !== project.settings[name]);
    const options = withOptions(before.options, Object.fromEntries(changed));
    const reading = readingOf(source!);
    const joined = hasDates(reading.rows) ? {} : day;
    const pairs = rows.map((row) => toPair(isFromSource(row) ? { ...row, ...joined } : row));
    return { ...unread, after: { options, pairs }, reading };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...unread, refusal: error.message };
  }
}

/** The game as it is now, less the list's pairs and the options that the list set. */
function withoutList({ options }: Game, { before, after }: OpenList): Game {
  const names = Object.keys({ ...before.options, ...after.options });
  const unchanged = names.filter((name) => options[name] === after.options[name]);
  const earlier = Object.fromEntries(unchanged.map((name) => [name, before.options[name]]));
  return { pairs: before.pairs, options: withOptions(options, earlier) };
}

/** A list that is read by the builder's rule. Its pairs count at once, and an edit to them closes it. */
export function usePastedList(game: Game, onChange: Change, day: Dated) {
  const [last, setLast] = React.useState<OpenList>();
  const isOpen = last && JSON.stringify(last.after.pairs) === JSON.stringify(game.pairs);
  const list = isOpen ? last : undefined;
  const { text = '', choices = {}, reading, refusal } = list ?? {};

  function update(text: string, choices: Choices, field?: string) {
    const next = read(
      list ? withoutList(game, list) : game,
      text,
      choices,
      list?.text ? list.day : day,
    );
    setLast(next);
    onChange(next.after, field);
  }
  return {
    text,
    reading,
    refusal,
    type: (typed: string) => update(typed, choices, 'list'),
    answer: (answer: Choices) => update(text, withAnswer(choices, answer)),
  };
}

export type PastedList = ReturnType<typeof usePastedList>;
