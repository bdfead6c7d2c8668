import { deckOf } from '../../../builder/project/deck.ts';
import { FaceEditor, icon, pictureFace } from './face-editor.tsx';
import { PasteBox } from './paste-box.tsx';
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
function Verdict({ pairs, isInDoubt }: { pairs: Pair[]; isInDoubt: boolean }) {
  const { isEmpty, obstacle, leftOut, remarks, pairs: playable } = deckOf(pairs);
  const all = [...leftOut, ...remarks].map(({ text }) => text);
  return (
    <div role="status" className="memory-games-remarks">
      <p>
        {isEmpty
          ? 'With no pairs of your own, the game plays with shapes.'
          : (obstacle ??
            (isInDoubt
              ? 'Answer the question above, to be sure of these pairs.'
              : `${playable.length} pairs are ready to play.`))}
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
  onChange: Change;
  onDone(): void;
}

export function PairsEditor({ game, onChange, onDone }: PairsEditorProps) {
  const { options, pairs } = game;
  const setPairs: Change<Pair[]> = (pairs, field) => onChange({ pairs }, field);
  const pasted = usePastedList(game, onChange);
  const [wantedPage, setPage] = React.useState(0);
  const list = React.useRef<HTMLOListElement>(null);
  const lastPage = Math.max(0, Math.ceil(pairs.length / PAGE_LENGTH) - 1);
  const page = Math.min(wantedPage, lastPage);
  const start = page * PAGE_LENGTH;

  function add(added: Pair[]) {
    setPairs([...pairs, ...added]);
    setPage(Math.floor(pairs.length / PAGE_LENGTH));
  }
  function addEmpty() {
    add([EMPTY]);
    requestAnimationFrame(() => list.current?.lastElementChild?.querySelector('input')?.focus());
  }
  const addPictures = () =>
    chooseMedia('image', { title: 'Choose pictures, one for each pair', multiple: true }, (all) =>
      add(all.map(pictureFace).map((face) => ({ faces: [face, face], note: '' }))),
    );
  const button = (label: string, onClick: () => void, props = {}) => (
    <Button variant="secondary" __next40pxDefaultSize {...{ onClick }} {...props}>
      {label}
    </Button>
  );

  return (
    <div className="memory-games-pairs">
      <strong>Your pairs</strong>
      <PasteBox {...pasted} />
      <ol ref={list}>
        {pairs.slice(start, start + PAGE_LENGTH).map((pair, offset) => (
          <Row
            key={start + offset}
            number={start + offset + 1}
            pair={{ ...pair, doubt: undefined }}
            hasNote={options.notes === 'on' || !!pair.note}
            onChange={(pair, field) => setPairs(pairs.with(start + offset, pair), field)}
            onRemove={() => setPairs(pairs.toSpliced(start + offset, 1))}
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
        {site.canUpload && button('Add pictures', addPictures)}
        {pairs.length > 0 && button('Remove all', () => setPairs([]), { variant: 'tertiary' })}
      </div>
      <Verdict pairs={pairs} isInDoubt={!!pasted.reading?.questions.length} />
      <div className="memory-games-buttons">
        {button('Show the game', onDone, { variant: 'primary' })}
      </div>
    </div>
  );
}
