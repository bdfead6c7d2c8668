import { answerOf } from '../answers/index.ts';
import type { SampleFace } from '../answers/types.ts';
import { siteAddress } from '../site/files.ts';
import { gameOf } from './options.ts';
import type { Settings } from './settings.ts';
import type { Deck, Face, Pair } from './types.ts';

const toFace = (face: SampleFace): Face =>
  typeof face === 'string' ? { text: face } : { ...face, picture: siteAddress(face.picture) };

/** The answer's sample, for as long as the author has no cards. */
export function sampleFor(settings: Settings, deck: Deck) {
  const { sample } = answerOf(settings);
  if (!sample || !deck.isEmpty || !gameOf(settings.game).takesDeck) return undefined;
  return {
    pairs: sample.pairs.map(([a, b]): Pair => ({ faces: [toFace(a), toFace(b)], note: '' })),
    cardBack: sample.cardBack && siteAddress(sample.cardBack),
    settings: sample.settings ?? {},
  };
}
