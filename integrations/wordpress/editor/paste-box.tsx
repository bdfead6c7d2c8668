import type { Choices } from '../../../builder/import/list/choices.ts';
import { quoteCells } from '../../../builder/import/list/questions.ts';
import type { Reading } from '../../../builder/import/list/reading.ts';
import { addSource, readingOf } from '../../../builder/import/source.ts';
import { Refusal } from '../../../builder/project/limits.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import type { Row } from '../../../builder/project/types.ts';
import { withOptions, type Game, type Pair } from '../game.ts';
import type { Change } from './use-game.ts';
import { React, wp } from './wordpress.ts';

const { Button, CheckboxControl, TextareaControl } = wp.components;

/** A list that is in the box, and can still be typed over or read another way. */
interface OpenList {
  text: string;
  choices: Choices;
  /** The game without the list, and with it. */
  before: Game;
  after: Game;
  reading?: Reading;
  refusal?: string;
}

/** A list names its pictures and sounds by address, never as files. */
const toPair = ({ faces, note, doubt }: Row) => ({ faces, note, doubt }) as Pair;

function read(before: Game, text: string, choices: Choices): OpenList {
  const unread = { text, choices, before, after: before };
  if (!text.trim()) return { ...unread, choices: {} };
  try {
    const project = { rows: before.pairs, settings: checkSettings(before.options) };
    const { rows, settings, source } = addSource(project, { text, choices });
    const changed = Object.entries(settings).filter(([name, to]) => to !== project.settings[name]);
    const options = withOptions(before.options, Object.fromEntries(changed));
    const after = { ...before, options, pairs: rows.map(toPair) };
    return { ...unread, after, reading: readingOf(source!) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...unread, refusal: error.message };
  }
}

interface GuessesProps {
  reading: Reading;
  choices: Choices;
  onChoose(choices: Choices): void;
}

function Guesses({ reading, choices, onChoose }: GuessesProps) {
  const { heading, firstCells, offers, questions } = reading;
  return (
    <>
      {questions.map(({ text, answers }) => (
        <p key={text}>
          {text}{' '}
          {answers.map((answer) => (
            <Button key={answer.label} variant="secondary" onClick={() => onChoose(answer.choices)}>
              {answer.label}
            </Button>
          ))}
        </p>
      ))}
      <CheckboxControl
        __nextHasNoMarginBottom
        label={`${quoteCells(firstCells)} is a heading`}
        checked={heading}
        onChange={(heading: boolean) => onChoose({ heading })}
      />
      {offers.map(({ step, label, isTaken }) => (
        <CheckboxControl
          key={step}
          __nextHasNoMarginBottom
          label={label}
          checked={isTaken}
          onChange={(isOn: boolean) => onChoose({ steps: { ...choices.steps, [step]: isOn } })}
        />
      ))}
    </>
  );
}

/** Reads a list by the builder's rule. Its pairs count at once, and an edit to them empties the box. */
export function PasteBox({ game, onChange }: { game: Game; onChange: Change }) {
  const [last, setLast] = React.useState<OpenList>();
  const isOpen = last && JSON.stringify(last.after.pairs) === JSON.stringify(game.pairs);
  const list = isOpen ? last : undefined;

  function update(text: string, choices: Choices, field?: string) {
    const next = read({ ...(list?.before ?? game), options: optionsBefore() }, text, choices);
    setLast(next);
    onChange(next.after, field);
  }

  /** As they are now, less what the list itself set. */
  function optionsBefore() {
    if (!list) return game.options;
    const { before, after } = list;
    const names = Object.keys({ ...before.options, ...after.options });
    const fromList = names.filter((name) => game.options[name] === after.options[name]);
    return withOptions(
      game.options,
      Object.fromEntries(fromList.map((name) => [name, before.options[name]])),
    );
  }

  return (
    <div className="memory-games-paste">
      <TextareaControl
        __nextHasNoMarginBottom
        label={
          (list?.before.pairs.length ?? game.pairs.length) ? 'Paste a list to add' : 'Paste a list'
        }
        help="Two columns from a spreadsheet, or a pair on each line."
        placeholder={'dog = perro\ncat = gato'}
        rows={3}
        value={list?.text ?? ''}
        onChange={(text: string) => update(text, list?.choices ?? {}, 'list')}
      />
      <div role="status" className="memory-games-remarks">
        {list?.refusal && <p>{list.refusal}</p>}
        {list?.reading && (
          <Guesses
            reading={list.reading}
            choices={list.choices}
            onChoose={(chosen) => update(list.text, { ...list.choices, ...chosen })}
          />
        )}
      </div>
    </div>
  );
}
