import type { Reading } from '../../../builder/import/list/reading.ts';
import { Question } from './question.tsx';
import type { PastedList } from './use-pasted-list.ts';
import { React, wp } from './wordpress.ts';

const { Button, CheckboxControl, TextareaControl } = wp.components;

const LIST = 'Two columns from a spreadsheet, or a pair on each line.';
const SHEET = 'A pair on each line, or for a theme a day a sheet headed Date, Card, Match, Title.';

/** What the reader asks, and each of its guesses with the way to reverse it. */
function Guesses({ reading, answer }: { reading: Reading; answer: PastedList['answer'] }) {
  return (
    <>
      {reading.questions.map(({ text, answers }) => (
        <Question
          key={text}
          text={text}
          answers={answers.map(({ label, choices }) => ({ label, run: () => answer(choices) }))}
        />
      ))}
      {reading.skipped.map(({ line, cells, as, restore }) => (
        <p key={line}>
          <s>{cells.filter(Boolean).join(', ')}</s> is taken as a {as}.{' '}
          <Button variant="link" onClick={() => answer(restore)}>
            Make it a pair
          </Button>
        </p>
      ))}
      {reading.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {reading.offers.map(({ step, label, isTaken }) => (
        <CheckboxControl
          key={step}
          __nextHasNoMarginBottom
          label={label}
          checked={isTaken}
          onChange={(isOn: boolean) => answer({ steps: { [step]: isOn } })}
        />
      ))}
    </>
  );
}

export const PasteBox = ({
  text,
  reading,
  refusal,
  type,
  answer,
  isDaily,
}: PastedList & { isDaily: boolean }) => (
  <div className="memory-games-paste">
    <TextareaControl
      __nextHasNoMarginBottom
      label="Paste a list"
      help={`${isDaily ? SHEET : LIST} It is added to any pairs below.`}
      placeholder={'dog = perro\ncat = gato'}
      rows={3}
      value={text}
      onChange={type}
    />
    <div role="status" className="memory-games-remarks">
      {refusal && <p>{refusal}</p>}
      {reading && <Guesses {...{ reading, answer }} />}
    </div>
  </div>
);
