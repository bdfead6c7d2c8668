import { expect } from '@open-wc/testing';
import { GameHarness } from '../../../support/harness/game.js';
import { press } from '../../../support/harness/input.js';
import { clock, NOW, sandbox, settle, stored, tick, until } from '../../../support/harness/page.js';
import { reload } from '../../../support/harness/reload.js';
import {
  answerQuestion,
  playMemoryQuiz,
  skipToQuestion,
} from '../../../support/players/memory-quiz.js';
import { tone } from '../../../support/recordings.js';

const DAY_MS = 86_400_000;
const PAIRS = [
  ['owl', 'búho'],
  ['spider', 'araña'],
  ['fox', 'zorro'],
  ['bee', 'abeja'],
];
const tableOf = (rows) =>
  `<table slot="deck">${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;

class Quiz extends GameHarness {
  static tag = 'memory-quiz';

  static of(rows, attributes = '') {
    return this.create(attributes, tableOf(rows));
  }

  round(misses) {
    return this.quickly(() => playMemoryQuiz(this.player, { pairs: PAIRS, misses }));
  }

  async toQuestion() {
    await this.quickly(() => this.click('start').then(() => skipToQuestion(this.player)));
    return PAIRS.find(([word]) => word === this.text('prompt'))?.[1];
  }

  /** A button that has no part of its own. */
  button(name) {
    const buttons = [...this.element.shadowRoot.querySelectorAll('button')];
    return buttons.find((button) => (button.ariaLabel ?? button.textContent.trim()) === name);
  }

  get counts() {
    return /Known (\d+) Due (\d+) New (\d+)/.exec(this.text()).slice(1).map(Number);
  }
}

describe('<memory-quiz>', () => {
  it('says what is known, due and new across reloads, and asks the due words first after a week', async () => {
    const game = await Quiz.of(PAIRS, 'pairs="2"');
    expect(game.counts).to.deep.equal([0, 0, 4]);
    await game.round();
    expect((await reload(game)).counts).to.deep.equal([0, 2, 2]);
    await game.round();
    expect(game.details('game-end')[0]).to.include({ score: 2, unit: 'answers', deckDone: 0.5 });
    expect((await reload(game)).counts).to.deep.equal([2, 0, 2]);
    clock.setSystemTime(NOW + 7 * DAY_MS);
    expect((await reload(game, { pairs: '3' })).counts).to.deep.equal([2, 2, 2]);
    const prompts = await game.round();
    expect([prompts.slice(0, 2).sort(), prompts[2]]).to.deep.equal([['owl', 'spider'], 'fox']);
  });

  it('lists the missed words, and holds a winner’s message until the list is known', async () => {
    const prize = '<p slot="result" data-outcome="completed">Done</p>';
    const game = await Quiz.create('', tableOf(PAIRS) + prize);
    const isShown = () => !!game.element.querySelector('p').assignedSlot;
    await game.round(['fox']);
    expect(game.text('result')).to.include('Look at these again fox zorro').and.not.include('owl');
    expect(game.text()).to.include('A new pair is known once');
    expect(isShown()).to.equal(false);
    await game.round();
    expect(game.text()).to.include('Come back tomorrow');
    expect(isShown()).to.equal(true);
  });

  it('keeps what is learned through an edit of the list, and forgets it when records are cleared', async () => {
    const game = await Quiz.inShell();
    await game.set({ deck: PAIRS });
    await game.round();
    await game.round();
    await game.set({ deck: [['cat', 'gato'], ...PAIRS.slice(1)] });
    expect(game.counts).to.deep.equal([3, 0, 1]);
    game.shell.clearRecords();
    await settle();
    expect([game.counts, stored('memory_progress')]).to.deep.equal([[0, 0, 4], null]);
  });

  it('goes on at the same question with `resume`, and keeps each answer without it', async () => {
    const game = await Quiz.of(PAIRS, 'resume');
    await game.toQuestion();
    await game.quickly(() => answerQuestion(game.player, { pairs: PAIRS }));
    await game.click('next');
    const prompt = game.text('prompt');
    await reload(game);
    await game.click('continue');
    expect(game.text('prompt')).to.equal(prompt);
    expect((await reload(game, { resume: 'off' })).counts).to.deep.equal([0, 1, 3]);
  });

  it('is played by keyboard, says each step, and tells the page of each answer', async () => {
    const game = await Quiz.of(PAIRS, 'id="week" series="3"');
    game.part('start').focus();
    await press('Enter');
    expect(game.announcement).to.equal('Remember this pair: owl búho');
    while (game.has('next')) {
      await tick(500);
      await press('Enter');
    }
    const pair = PAIRS.findIndex(([word]) => word === game.text('prompt'));
    const [prompt, expected] = PAIRS[pair];
    const wrong = game
      .parts('choice')
      .findIndex((choice) => choice.textContent.trim() !== expected);
    await tick(1200);
    await press(`${wrong + 1}`);
    expect(game.announcement).to.equal(`The answer is: ${expected}`);
    expect(game.focused).to.equal(game.part('next'));
    const given = game.parts('choice')[wrong].textContent.trim();
    const source = { game: 'memory-quiz', elementId: 'week', series: '3' };
    expect(game.details('game-answer')).to.deep.equal([
      {
        ...source,
        pair,
        prompt,
        expected,
        given,
        correct: false,
        kind: 'choose',
        responseMs: 1200,
      },
    ]);
  });

  describe('typing', () => {
    let game, expected;
    beforeEach(async () => {
      game = await Quiz.of(PAIRS, 'answer="type"');
      expected = await game.toQuestion();
    });

    it('keeps its keys from the page, takes special letters at the caret, and shows a near miss', async () => {
      const heard = sandbox.spy();
      game.element.addEventListener('keydown', heard);
      await press('Enter');
      for (const key of ['a', 'ArrowLeft']) await press(key);
      game.button('ñ').click();
      expect([game.part('answer').value, heard.callCount]).to.deep.equal(['ña', 0]);
      expect(game.details('game-answer')).to.be.empty;
      game.part('answer').value = `${expected}s`;
      await press('Enter');
      expect(game.announcement).to.equal(`Almost. It is written: ${expected}`);
      expect([game.text('correction'), game.part('answer').value]).to.deep.equal([
        expected,
        `${expected}s`,
      ]);
    });

    it('leaves the Enter that ends an input method’s word alone', () => {
      game.part('answer').value = 'いぬ';
      for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
        const init = { key: 'Enter', bubbles: true, composed: true, ...composing };
        game.part('answer').dispatchEvent(new KeyboardEvent('keydown', init));
      }
      expect(game.details('game-answer')).to.be.empty;
    });

    it('keeps a half-typed word under the menu, and can be given up', async () => {
      await press('z');
      await game.click('menu');
      await game.click('menu');
      expect(game.part('answer').value).to.equal('z');
      game.button('I don’t know').click();
      expect([game.text('correction'), game.details('game-answer')[0].given]).to.deep.equal([
        expected,
        '',
      ]);
    });
  });

  it('plays a new pair’s recording, and an answer’s only once it is judged', async () => {
    const play = sandbox.spy(HTMLMediaElement.prototype, 'play');
    const game = await Quiz.create('answer="type"');
    const deck = PAIRS.slice(0, 2).map(([word, text], n) => [word, { text, audio: tone(300 + n) }]);
    await game.set({ deck });
    await game.click('start');
    await until(() => game.has('prompt'));
    expect(play.lastCall.thisValue.src).to.equal(deck[0][1].audio);
    await skipToQuestion(game.player);
    expect([play.callCount, game.button('Listen')]).to.deep.equal([2, undefined]);
    await game.quickly(() => answerQuestion(game.player, { pairs: PAIRS }));
    game.button('Listen').click();
    expect(play.callCount).to.equal(4);
  });

  it('says for a while that the device has no voice for the words', async () => {
    sandbox.stub(speechSynthesis, 'getVoices').returns([{ lang: 'en-GB', localService: true }]);
    const game = await Quiz.create('speak lang="en"');
    await game.set({ deck: PAIRS.map(([word, text]) => [word, { text, lang: 'es' }]) });
    await game.click('start');
    await until(() => game.text().includes('no voice for Spanish'));
    await game.quickly(async () => {
      while (!game.details('game-answer')[2]) {
        await skipToQuestion(game.player);
        await answerQuestion(game.player, { pairs: PAIRS });
        await game.click('next');
      }
    });
    expect(game.text()).to.not.include('no voice');
  });

  describe('filling a phone’s screen', () => {
    const PHONE = 'fit style="width:390px;height:760px"';

    it('draws a picture with no bars beside it', async () => {
      const src = (n) =>
        `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" id="p${n}" width="90" height="30"/>`;
      const game = await Quiz.create(PHONE);
      await game.set({ deck: PAIRS.map(([, word], n) => [{ src: src(n) }, word]) });
      await game.click('start');
      await until(() => game.has('prompt'));
      const { width, height } = game.part('prompt').querySelector('img').getBoundingClientRect();
      expect(width).to.be.above(300);
      expect(width / height).to.be.closeTo(3, 0.05);
    });

    it('keeps the field and its letters in the half that a keyboard leaves', async () => {
      const game = await Quiz.of(PAIRS, `${PHONE} answer="type"`);
      await game.toQuestion();
      const { top, height } = game.element.getBoundingClientRect();
      expect(height).to.equal(760);
      expect(game.button('ñ').getBoundingClientRect().bottom - top).to.be.below(height / 2);
    });
  });

  for (const [name, children] of Object.entries({
    'no deck': '',
    'one pair': tableOf(PAIRS.slice(0, 1)),
    'faces that are paired with themselves': '<ul slot="deck"><li>A<li>B<li>C</ul>',
  })) {
    it(`shows the deck’s error for ${name}`, async () => {
      const game = await Quiz.create('', children);
      expect([game.has('error'), game.errorCodes]).to.deep.equal([true, ['deck-too-small']]);
    });
  }

  it('plays as a daily, and still keeps what is learned', async () => {
    const game = await Quiz.of(PAIRS, 'seed="daily"');
    await game.round();
    await reload(game);
    expect(game.text('result')).to.include('4/4');
    await game.round();
    expect(game.details('game-end')[0].deckDone).to.equal(1);
  });
});
