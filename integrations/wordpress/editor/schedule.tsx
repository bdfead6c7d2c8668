// A daily puzzle's days: choosing one, naming it, and what an editor should know of the whole.
import { daily } from '../../../builder/answers/daily.ts';
import { aboutDateOrder } from '../../../builder/import/list/questions.ts';
import { unreadDates, withDateOrder, withDay } from '../../../builder/project/dated-rows.ts';
import { withAnswer } from '../../../builder/project/making.ts';
import {
  isReadDate,
  nameOfDay,
  scheduleOf,
  type Dated,
} from '../../../builder/project/schedule.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import { counted, dateInWords } from '../../../builder/wording.ts';
import { today } from '../../../src/run/seed.ts';
import { withOptions, type Game } from '../game.ts';
import { Select } from './field.tsx';
import { Question } from './question.tsx';
import type { ShownDay } from './use-day.ts';
import type { Change } from './use-game.ts';
import { MODERN, React, wp } from './wordpress.ts';

const { Button, TextControl } = wp.components;

interface ScheduleProps extends ShownDay {
  game: Game;
  onChange: Change;
}

export function DayChooser({ label, day, days, show }: ShownDay & { label: string }) {
  const choices = days.map(({ date, heading, pairs }) => {
    const name = isReadDate(date) ? dateInWords(date, true) : nameOfDay(date);
    return [date, [name, heading, counted(pairs.length, 'pair')].filter(Boolean).join(' · ')];
  });
  return <Select {...{ label, choices }} value={day.date} onChange={show} />;
}

export function DayFields({ game, onChange, ...shown }: ScheduleProps) {
  const { day, days, show } = shown;
  // A date is typed a part at a time, and on the way may be another day's.
  const [typed, setTyped] = React.useState<string>();
  const isTaken = typed !== day.date && days.some(({ date }) => date && date === typed);
  function change(changes: Dated, field: string) {
    const pairs = game.pairs.map((it) => (day.pairs.includes(it) ? withDay(it, changes) : it));
    onChange({ pairs }, field);
  }
  function move(date: string) {
    setTyped(date);
    if (!isReadDate(date) || days.some((other) => other.date === date)) return;
    change({ date }, 'date');
    show(date);
  }
  return (
    <div className="memory-games-day">
      <DayChooser label="Day" {...shown} />
      <TextControl
        {...MODERN}
        type="date"
        label="Its date"
        help={isTaken ? 'That day has pairs already.' : undefined}
        value={typed ?? (isReadDate(day.date) ? day.date : '')}
        onChange={move}
        onBlur={() => setTyped(undefined)}
      />
      <TextControl
        {...MODERN}
        label="Its title"
        value={day.heading}
        onChange={(heading: string) => change({ heading }, `title ${day.date}`)}
      />
    </div>
  );
}

/** `isAsked` is for a list in the box, which asks about its own dates. */
export function ScheduleRemarks({ game, onChange, isAsked }: ScheduleProps & { isAsked: boolean }) {
  const { options, pairs } = game;
  if (options.seed !== 'daily') {
    const asDaily = () => withOptions(options, withAnswer(checkSettings(options), daily));
    const undated = () => pairs.map((pair) => withDay(pair, { date: '', heading: '' }));
    return (
      <Question
        text="These cards have dates, which only a daily puzzle follows."
        answers={[
          { label: 'Make it a daily puzzle', run: () => onChange({ options: asDaily() }) },
          { label: 'Remove the dates', run: () => onChange({ pairs: undated() }) },
        ]}
      />
    );
  }
  const { doubt } = unreadDates(pairs);
  if (doubt) {
    const { text, answers } = aboutDateOrder(doubt);
    const ways = answers.map(({ label, choices }) => ({
      label,
      run: () => onChange({ pairs: withDateOrder(pairs, choices.dateOrder!) }),
    }));
    return isAsked ? null : <Question text={text} answers={ways} />;
  }
  const { days, remarks } = scheduleOf(pairs, today());
  const gaps = days.flatMap(({ gap }) => gap ?? []);
  const archive = days.find(({ date }) => date)?.date;
  return (
    <>
      {gaps.length > 0 && <p>No cards for {gaps.join('; ')}.</p>}
      {remarks.map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      {archive && !options.archive && (
        <p>
          Readers can play only the day’s own puzzle.{' '}
          <Button variant="link" onClick={() => onChange({ options: { ...options, archive } })}>
            Let them play past days
          </Button>
        </p>
      )}
    </>
  );
}
