import { answerOf } from '../../../builder/answers/index.ts';
import { deckOf, obstacleTo } from '../../../builder/project/deck.ts';
import { dayFields, isReadDate } from '../../../builder/project/schedule.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import { dateOf, dayOf } from '../../../src/core/days.ts';
import { today } from '../../../src/run/seed.ts';
import { FaceEditor, icon, pictureFace } from './face-editor.tsx';
import { PasteBox } from './paste-box.tsx';
import { DayFields, ScheduleRemarks } from './schedule.tsx';
import { withoutEmpty, type ShownDay } from './use-day.ts';
import type { Game, Pair } from '../game.ts';
import type { Change } from './use-game.ts';
import { usePastedList } from './use-pasted-list.ts';
import { chooseMedia, React, site, wp } from './wordpress.ts';

const { Button } = wp.components;

const PAGE_LENGTH = 20;
const MOST_REMARKS = 5;
const EMPTY: Pair = { faces: [{ text: '' }, { text: '' }], note: '' };

interface RowProps {
  number: number;
  pair: Pair;
  hasNote: boolean;
  onChange: Change<Pair>;
  onRemove(): void;
}

function Row({ number, pair, hasNote, onChange, onRemove }: RowProps) {
  const [front, back] = pair.faces;
  return (
    <li>
      <span className="memory-games-number">{number}</span>
      <div className="memory-games-pair">
        <FaceEditor
          name={`first card of pair ${number}`}
          face={front}
          onChange={(face, field) => onChange({ ...pair, faces: [face, back] }, field)}
        />
        <FaceEditor
          name={`second card of pair ${number}`}
          face={back}
          onChange={(face, field) => onChange({ ...pair, faces: [front, face] }, field)}
        />
        {hasNote && (
          <input
            type="text"
            dir="auto"
            aria-label={`Note of pair ${number}`}
            placeholder="Note, shown when the pair is found"
            value={pair.note}
            onChange={({ target }) => onChange({ ...pair, note: target.value }, `note ${number}`)}
          />
        )}
      </div>
      <Button icon={icon('remove')} label={`Remove pair ${number}`} onClick={onRemove} />
    </li>
  );
}

/** What the game will make of the pairs, by the builder's checks. */
function Verdict({ game, isInDoubt }: { game: Game; isInDoubt: boolean }) {
  const deck = deckOf(game.pairs);
  const { isEmpty, leftOut, remarks, pairs: playable } = deck;
  // An answer would bring its sample, which the block does not show.
  const obstacle = obstacleTo(checkSettings({ ...game.options, making: '' }), deck);
  const ready = isInDoubt
    ? 'Answer the question above, to be sure of these pairs.'
    : `${playable.length} pairs are ready to play.`;
  const all = [...leftOut, ...remarks].map(({ text }) => text);
  return (
    <div role="status" className="memory-games-remarks">
      <p>
        {obstacle ?? (isEmpty ? 'With no pairs of your own, the game plays with shapes.' : ready)}
      </p>
      {all.slice(0, MOST_REMARKS).map((text) => (
        <p key={text}>{text}</p>
      ))}
      {all.length > MOST_REMARKS && <p>And {all.length - MOST_REMARKS} more.</p>}
    </div>
  );
}

interface PairsEditorProps {
  game: Game;
  shown: ShownDay;
  onChange: Change;
  onDone(): void;
}

export function PairsEditor({ game, shown, onChange, onDone }: PairsEditorProps) {
  const { options, pairs } = game;
  const setPairs: Change<Pair[]> = (pairs, field) => onChange({ pairs }, field);
  const { day, days } = shown;
  const { cards } = answerOf(options);
  const picturesFirst = site.canUpload && cards?.photosTwice;
  const isDaily = options.seed === 'daily';
  const pasted = usePastedList(game, onChange, dayFields(day));
  const isInDoubt = !!pasted.reading?.questions.length;
  // Numbered through the whole list, as the remarks name them.
  const places = pairs.flatMap(({ date = '' }, place) => (date === day.date ? place : []));
  const [wantedPage, setPage] = React.useState(0);
  const list = React.useRef<HTMLOListElement>(null);
  const lastPage = Math.max(0, Math.ceil(places.length / PAGE_LENGTH) - 1);
  const page = Math.min(wantedPage, lastPage);
  const start = page * PAGE_LENGTH;

  function add(added: Pair[], to = pairs) {
    setPairs([...to, ...added.map((pair) => ({ ...pair, ...dayFields(day) }))]);
    setPage(Math.floor(places.length / PAGE_LENGTH));
  }
  function addDay() {
    const last = days.findLast(({ date }) => isReadDate(date));
    const date = dateOf(last ? dayOf(last.date)! + 1 : today());
    setPairs([...pairs, { ...EMPTY, date }]);
    shown.show(date);
  }
  function addEmpty() {
    add([EMPTY]);
    requestAnimationFrame(() => list.current?.lastElementChild?.querySelector('input')?.focus());
  }
  const addPictures = () =>
    chooseMedia('image', { title: 'Choose pictures, one for each pair', multiple: true }, (all) =>
      add(
        all.map(pictureFace).map((face) => ({ faces: [face, face], note: '' })),
        withoutEmpty(pairs, day),
      ),
    );
  const button = (label: string, onClick: () => void, props = {}) => (
    <Button variant="secondary" __next40pxDefaultSize {...{ onClick }} {...props}>
      {label}
    </Button>
  );

  return (
    <div className="memory-games-pairs">
      <strong>{cards?.title}</strong>
      {picturesFirst && (
        <>
          <p>{cards.hint}</p>
          <div className="memory-games-buttons">
            {button('Add pictures', addPictures, {
              variant: pairs.length ? 'secondary' : 'primary',
            })}
          </div>
        </>
      )}
      <PasteBox {...pasted} isDaily={isDaily} />
      {days.length > 0 && (
        <>
          <div role="status" className="memory-games-remarks">
            <ScheduleRemarks {...{ game, onChange, ...shown }} isAsked={isInDoubt} />
          </div>
          <DayFields {...{ game, onChange, ...shown }} />
        </>
      )}
      <ol ref={list}>
        {places.slice(start, start + PAGE_LENGTH).map((place) => (
          <Row
            key={place}
            number={place + 1}
            pair={{ ...pairs[place]!, doubt: undefined }}
            hasNote={options.notes === 'on' || !!pairs[place]!.note}
            onChange={(pair, field) => setPairs(pairs.with(place, pair), field)}
            onRemove={() => setPairs(pairs.toSpliced(place, 1))}
          />
        ))}
      </ol>
      {lastPage > 0 && (
        <div className="memory-games-buttons">
          {button('Earlier pairs', () => setPage(Math.max(0, page - 1)), {
            'aria-disabled': !page,
          })}
          {button('Later pairs', () => setPage(page + 1), { 'aria-disabled': page === lastPage })}
        </div>
      )}
      <div className="memory-games-buttons">
        {button('Add a pair', addEmpty)}
        {site.canUpload && !picturesFirst && button('Add pictures', addPictures)}
        {isDaily && button('Add a day', addDay)}
        {days.length > 1 &&
          button(
            'Remove this day',
            () => setPairs(pairs.filter((pair) => !day.pairs.includes(pair))),
            { variant: 'tertiary' },
          )}
        {pairs.length > 0 && button('Remove all', () => setPairs([]), { variant: 'tertiary' })}
      </div>
      <Verdict game={game} isInDoubt={isInDoubt} />
      <div className="memory-games-buttons">
        {button('Show the game', onDone, { variant: pairs.length ? 'primary' : 'secondary' })}
      </div>
    </div>
  );
}
