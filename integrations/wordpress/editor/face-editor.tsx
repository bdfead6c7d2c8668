import type { Face } from '../game.ts';
import type { Change } from './use-game.ts';
import { chooseMedia, pictureAddress, React, site, wp, type Attachment } from './wordpress.ts';

const { Button } = wp.components;

const ICONS = {
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h.5',
  sound: 'M4 10v4h3l5 4V6l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11',
  remove: 'M7 7l10 10M17 7L7 17',
};

export const icon = (name: keyof typeof ICONS) => (
  <svg viewBox="0 0 24 24" className="memory-games-icon">
    <path d={ICONS[name]} />
  </svg>
);

export const pictureFace = (item: Attachment): Face => ({
  text: item.alt ?? '',
  picture: pictureAddress(item),
});

interface FaceEditorProps {
  /** Such as "first card of pair 3". */
  name: string;
  face: Face;
  onChange: Change<Face>;
}

export function FaceEditor({ name, face, onChange }: FaceEditorProps) {
  const { text, picture, audio, soundOnly } = face;
  const change = (changes: Partial<Face>) => onChange({ ...face, ...changes });
  const purpose = picture ? 'Alt text' : soundOnly ? 'Description' : 'Text';

  const addPicture = () =>
    chooseMedia('image', { title: 'Choose a picture' }, ([chosen]) => {
      const added = pictureFace(chosen!);
      change({ ...added, text: text || added.text, soundOnly: undefined });
    });
  const addSound = () =>
    chooseMedia('audio', { title: 'Choose a sound' }, ([chosen]) =>
      change({ audio: chosen!.url, soundOnly: (!text && !picture) || undefined }),
    );

  const mediaButton = (kind: 'picture' | 'sound', add: () => void, remove?: () => void) =>
    (remove || site.canUpload) && (
      <Button
        icon={icon(kind)}
        label={remove ? `Remove the ${kind} from the ${name}` : `Add a ${kind} to the ${name}`}
        className={remove && 'is-pressed'}
        onClick={remove ?? add}
      />
    );
  const removePicture = () => change({ picture: undefined });
  const removeSound = () => change({ audio: undefined, soundOnly: undefined });

  return (
    <div className="memory-games-face">
      {picture && <img src={picture} alt="" />}
      <input
        type="text"
        dir="auto"
        aria-label={`${purpose} of the ${name}`}
        placeholder={purpose}
        value={text}
        onChange={({ target }) => onChange({ ...face, text: target.value }, name)}
      />
      {mediaButton('picture', addPicture, picture ? removePicture : undefined)}
      {mediaButton('sound', addSound, audio ? removeSound : undefined)}
      {audio && (
        <div className="memory-games-sound">
          <audio src={audio} preload="none" controls aria-label={`Sound of the ${name}`} />
          {!picture && (
            <label>
              <input
                type="checkbox"
                checked={!soundOnly}
                onChange={({ target }) => change({ soundOnly: !target.checked || undefined })}
              />
              Show the text too
            </label>
          )}
        </div>
      )}
    </div>
  );
}
