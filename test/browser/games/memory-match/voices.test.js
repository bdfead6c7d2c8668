import { expect } from '@open-wc/testing';
import { press } from '../../../support/harness/input.js';
import { MemoryMatchHarness } from '../../../support/harness/memory-match.js';
import {
  sandbox,
  setTabHidden,
  settle,
  tick,
  until,
  warnings,
} from '../../../support/harness/page.js';
import { STALLED_PICTURE } from '../../../support/pictures.js';
import { times } from '../../../support/properties.js';
import { NO_SOUND, tone } from '../../../support/recordings.js';

const [BARK, MIAOW] = [220, 880].map((hertz) => tone(hertz, 8));
const SOUNDS = [
  [{ audio: BARK, alt: 'bark' }, 'dog'],
  [{ audio: MIAOW, alt: 'miaow' }, 'cat'],
];
/** With `sides`, cards 0 and 1 are the first faces. */
const create = (deck, attributes = '') =>
  MemoryMatchHarness.withDeck(deck, `sides seed="a" ${attributes}`);
const faceIn = (card) => card.ariaLabel.split(', ')[3];

describe('recordings on cards', () => {
  let play;
  const sounding = () => [...new Set(play.thisValues)].filter((audio) => !audio.paused);
  beforeEach(() => (play = sandbox.spy(HTMLMediaElement.prototype, 'play')));

  it('play as a card turns, again when it is chosen, and stop when another turns', async () => {
    const game = await create(SOUNDS);
    expect(game.element.shadowRoot.innerHTML).to.not.match(/bark|miaow|audio|speaker/);
    await game.flip(0);
    const [audio] = sounding();
    expect(audio.src).to.equal({ bark: BARK, miaow: MIAOW }[faceIn(game.part('card'))]);
    expect(game.text('face')).to.equal('');
    await game.flip(0);
    expect([play.callCount, game.faceUp]).to.deep.equal([2, [0]]);
    await game.flip(2);
    expect(sounding()).to.be.empty;
  });

  for (const [name, interrupt] of Object.entries({
    'the cover': (game) => game.click('boss'),
    'the menu': (game) => game.click('menu'),
    'a hidden tab': () => setTabHidden(true),
    Restart: (game) => game.click('restart'),
    removal: (game) => game.element.remove(),
  })) {
    it(`stop for ${name}`, async () => {
      const game = await create(SOUNDS);
      await game.flip(0);
      expect(sounding()).to.have.length(1);
      await interrupt(game);
      expect(sounding()).to.be.empty;
    });
  }

  it('are let go on removal, and fetched again on a return', async () => {
    const game = await create(SOUNDS);
    const parent = game.element.parentElement;
    await game.flip(0);
    game.element.remove();
    await settle();
    expect(play.thisValues[0].src).to.equal('');
    parent.append(game.element);
    await settle();
    await until(() => !game.isLoading);
    await game.flip(0);
    expect(sounding()).to.have.length(1);
  });

  it('are fetched for the dealt cards only', async () => {
    const load = sandbox.spy(HTMLMediaElement.prototype, 'load');
    await create(
      times(10, (n) => [{ audio: tone(300 + n) }, `${n}`]),
      'pairs="3"',
    );
    expect(load.callCount).to.equal(3);
  });

  it('give way to their alt text under sound="off", which the console says', async () => {
    const game = await create(SOUNDS, 'sound="off"');
    await game.flip(0);
    expect(game.text('face')).to.be.oneOf(['bark', 'miaow']);
    expect([play.callCount, warnings.length]).to.deep.equal([0, 1]);
    await game.clickInMenu('sound');
    await game.flip(0);
    expect(sounding()).to.have.length(1);
  });

  it('show their alt text where they are no sound, with one warning', async () => {
    const game = await create(
      SOUNDS.map(([{ alt }, word], n) => [{ audio: NO_SOUND + n, alt }, word]),
    );
    await until(() => warnings.length === 2);
    await game.flip(0);
    expect(game.text('face')).to.be.oneOf(['bark', 'miaow']);
    await game.click('restart');
    await until(() => !game.isLoading);
    expect(warnings).to.have.length(2);
  });

  it('hold up the clock for 10 s at most', async () => {
    const game = await MemoryMatchHarness.create();
    await game.set({ deck: [SOUNDS[0], [{ audio: STALLED_PICTURE, alt: 'miaow' }, 'cat']] });
    await tick(9999);
    await game.flip(0);
    expect(game.eventTypes).to.be.empty;
    await tick(1);
    await game.flip(0);
    expect(game.eventTypes).to.deep.equal(['game-start']);
  });

  it('are matched with their words by keyboard', async () => {
    const game = await create(SOUNDS);
    game.part('card').focus();
    for (let attempt = 0; !game.has('result'); attempt++) {
      const sound = game.matched.includes(0) ? 'End' : 'Home';
      await press(
        'Control+Home',
        sound,
        'Enter',
        'ArrowDown',
        attempt % 2 ? 'End' : 'Home',
        'Space',
      );
      if (game.faceUp.length < 2) await press(attempt % 2 ? 'Home' : 'End', 'Space');
      await tick(1500);
    }
    expect(game.details('game-end')[0]).to.include({ outcome: 'completed', progress: 2 });
    expect(new Set(play.thisValues).size).to.equal(2);
  });
});

describe('speak', () => {
  const WORDS = ['perro', 'gato'].map((text, n) => [{ text, lang: 'es' }, ['dog', 'cat'][n]]);
  const voice = (lang, localService = true) => ({ lang, localService, default: false });
  let voices, speak, cancel;
  const spoken = () => speak.args.map(([{ text, voice }]) => `${voice.lang} ${text}`);

  beforeEach(() => {
    voices = [voice('en-GB'), voice('es-ES', false), voice('es-MX'), voice('es_ES')];
    sandbox.stub(speechSynthesis, 'getVoices').callsFake(() => voices);
    [speak, cancel] = ['speak', 'cancel'].map((name) => sandbox.stub(speechSynthesis, name));
    // A real utterance takes only a real voice.
    sandbox.stub(window, 'SpeechSynthesisUtterance').callsFake((text) => ({ text }));
  });

  it('reads each card in its language, by a voice on the device, and one at a time', async () => {
    const game = await create(WORDS, 'speak lang="en"');
    await game.flip(0, 2);
    expect(spoken()).to.deep.equal([`es_ES ${game.faceOf(0)}`, `en-GB ${game.faceOf(2)}`]);
    expect(cancel.callCount).to.equal(1);
    game.element.remove();
    expect(cancel.callCount).to.equal(2);
  });

  it('stays silent where only a server has the language, and says so once', async () => {
    voices = [voice('en-GB'), voice('es-ES', false)];
    const game = await create(WORDS, 'speak');
    const timesTold = () =>
      game.part('frame').textContent.split('no voice for Spanish.').length - 1;
    await game.flip(0);
    expect(timesTold(), 'on screen, and to a screen reader').to.equal(2);
    await game.flip(0, 0, 0, 0);
    expect([timesTold(), spoken(), warnings.length]).to.deep.equal([0, [], 1]);
  });

  it('waits for voices that load late, unless the game is gone', async () => {
    const [stays, goes] = [await create(WORDS, 'speak'), await create(WORDS, 'speak')];
    voices = [];
    await stays.flip(0);
    await goes.flip(1);
    goes.element.remove();
    voices = [voice('es-ES')];
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    await tick(5000);
    expect(spoken()).to.deep.equal([`es-ES ${stays.faceOf(0)}`]);
  });

  it('yields to a recording, and to the switch', async () => {
    const deck = WORDS.map(([face, word]) => [{ ...face, audio: BARK }, word]);
    const game = await create(deck, 'speak lang="en"');
    await game.flip(0);
    await game.clickInMenu('sound');
    await game.flip(2);
    expect(spoken()).to.be.empty;
  });
});
