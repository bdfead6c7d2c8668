import { expect } from '@open-wc/testing';
import { clearRecords, mount } from '../../../src/index.ts';
import { deckOf, TWO_PAIRS } from '../../support/decks.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { MemoryTestHarness } from '../../support/harness/memory-test.js';
import {
  render,
  sandbox,
  setTabHidden,
  settle,
  stored,
  tick,
  warnings,
} from '../../support/harness/page.js';
import { PositionMemoryHarness } from '../../support/harness/position-memory.js';
import { heard, reload } from '../../support/harness/reload.js';

const message = (text, attributes) => `<span slot="result" hidden ${attributes}>${text}</span>`;
const WON = message('won', 'data-outcome="completed"');
const LOST = message('lost', 'data-outcome="failed"');
const LINK = '<a slot="result" hidden data-outcome="completed" href="#shop">shop</a>';
const PRIZES =
  message('ten', 'data-code="TEN"') +
  message('twenty', 'data-stars="3" data-code="TWENTY"') +
  LOST +
  LINK;

const shown = ({ element }) =>
  [...element.querySelectorAll('[slot=result]')]
    .filter((child) => child.checkVisibility())
    .map(({ textContent }) => textContent);
const codeOf = (game) => (game.has('code') ? game.text('code') : null);
const prizeButton = (game) =>
  game.parts('button').find(({ textContent }) => textContent.includes('Your prize'));

/** Wins a seeded board of shapes after so many misses on cards that were seen. */
async function winAfter(game, slips) {
  const faces = await game.learn();
  const other = faces.findIndex((face) => face !== faces[0]);
  await game.quickly(async () => {
    for (let miss = 0; slips && miss <= slips; miss++) await game.move(0, other);
    await game.clear(faces);
  });
}

afterEach(() => clearRecords());

describe('a winner’s message', () => {
  it('is not for an endless run that the player chose after losing', async () => {
    const game = await PositionMemoryHarness.create('', WON + LOST);
    await game.finish(0);
    expect(shown(game)).to.deep.equal(['lost']);
    await game.click('endless');
    await game.finish(1);
    expect(shown(game)).to.be.empty;
  });

  it('is not for an easier board than the page’s', async () => {
    const game = await MemoryMatchHarness.create('difficulty="hard"', WON);
    await game.click('difficulty easy');
    await game.finish();
    expect(shown(game)).to.be.empty;
  });

  it('waits for the end of a long list', async () => {
    const pairs = [...TWO_PAIRS, ['cow', 'vaca'], ['hen', 'gallina']];
    const game = await MemoryMatchHarness.create('pairs="2"', deckOf(pairs) + WON);
    await game.finish(pairs);
    expect(shown(game)).to.be.empty;
    await game.click('next');
    await game.finish(pairs);
    expect(shown(game)).to.deep.equal(['won']);
  });

  for (const [form, markup] of Object.entries({
    'a tag': `<memory-match><p>${WON}${LOST}</p></memory-match>`,
    'a div': `<div data-memory-game="memory-match"><p>${WON}<br>${LOST}</p></div>`,
  })) {
    it(`is hidden until it is won, inside a paragraph in ${form}`, async () => {
      const page = await render(markup);
      expect(shown({ element: page })).to.be.empty;
      mount(page);
      await settle();
      await MemoryMatchHarness.within(page).finish();
      expect(shown({ element: page })).to.deep.equal(['won']);
    });
  }

  for (const [rounds, expected] of [
    [1, []],
    [2, ['four']],
    [4, ['six']],
  ]) {
    it(`is the most demanding that ${rounds} rounds of Visual Grid earn`, async () => {
      const children =
        message('six', 'data-score="6"') +
        message('four', 'data-score="4"') +
        message('odd', 'data-score="many"');
      const game = await MemoryTestHarness.create('challenge="grid"', children);
      await game.finish(rounds);
      expect(shown(game)).to.deep.equal(expected);
      expect(warnings.join()).to.include('data-score="many"');
    });
  }

  it('never asks a score of Memory Match, whose score is a time', async () => {
    const game = await MemoryMatchHarness.create('', message('slow', 'data-score="1"'));
    await game.finish();
    expect(shown(game)).to.be.empty;
  });
});

describe('a code', () => {
  for (const [slips, code, words] of [
    [0, 'TWENTY', 'twenty'],
    [4, 'TEN', 'ten'],
  ]) {
    it(`is ${code} alone after ${slips} slips, with Copy, and the link is the main button`, async () => {
      const copied = sandbox.stub(navigator.clipboard, 'writeText').resolves();
      const game = await MemoryMatchHarness.create('seed="a"', PRIZES);
      await winAfter(game, slips);
      expect([codeOf(game), shown(game)]).to.deep.equal([code, [words, 'shop']]);
      expect(game.announcement).to.include(`Your code: ${code}.`);
      await game.click('copy');
      expect(copied.args).to.deep.equal([[code]]);
      const fillOf = (node) => getComputedStyle(node).backgroundColor;
      expect(fillOf(game.element.querySelector('a'))).to.not.equal(fillOf(game.part('restart')));
      expect(fillOf(game.part('restart'))).to.equal('rgba(0, 0, 0, 0)');
    });
  }

  it('has no list of twin cards between it and the link', async () => {
    const deck = '<ul slot="deck"><li>mug</li><li>lamp</li></ul>';
    const game = await MemoryMatchHarness.create('seed="a"', deck + PRIZES);
    await game.finish(['mug', 'lamp'].map((face) => [face, face]));
    expect(codeOf(game)).to.equal('TWENTY');
    expect(game.part('result').innerText).to.not.include('lamp');
  });

  it('is there after a reload and beside a later run, and a lesser win does not replace it', async () => {
    const game = await MemoryMatchHarness.create('seed="a" resume', PRIZES);
    await winAfter(game, 0);
    await reload(game);
    expect([codeOf(game), shown(game)]).to.deep.equal(['TWENTY', ['twenty', 'shop']]);
    expect(JSON.stringify({ ...localStorage })).to.not.include('TWENTY');
    await game.click('continue');
    await winAfter(game, 4);
    await game.click('restart');
    expect([codeOf(game), shown(game)]).to.deep.equal([null, []]);
    prizeButton(game).click();
    expect(codeOf(game)).to.equal('TWENTY');
  });

  it('is kept when the page adds a better one', async () => {
    const game = await MemoryMatchHarness.create(
      'seed="a" resume',
      message('ten', 'data-code="TEN"'),
    );
    await winAfter(game, 0);
    game.element.innerHTML = PRIZES;
    await reload(game);
    expect([codeOf(game), shown(game)]).to.deep.equal(['TEN', ['ten', 'shop']]);
  });

  it('of a new promotion has not been won', async () => {
    const game = await MemoryMatchHarness.create('resume', message('', 'data-code="MAY"'));
    await game.finish();
    game.element.querySelector('[slot]').dataset.code = 'JUNE';
    await reload(game);
    expect([codeOf(game), prizeButton(game)]).to.deep.equal([null, undefined]);
  });
});

describe('a limit', () => {
  it('on moves is counted down, and a loss shows the board, sets no record and offers another try', async () => {
    const game = await MemoryMatchHarness.create('move-limit="8" seed="a"', PRIZES);
    expect(game.text('status')).to.include('Moves left 8');
    await game.move(0, 1);
    expect(game.announcement).to.include('Moves left: 7.');
    await game.click('restart');
    await game.survey();
    expect(heard('game-end').at(-1)).to.include({
      outcome: 'failed',
      score: null,
      stars: null,
      newBest: false,
    });
    expect(game.text('result')).to.include('No moves left');
    expect(game.part('result').querySelectorAll('.revealed svg')).to.have.length(16);
    expect([codeOf(game), shown(game), localStorage.length]).to.deep.equal([null, ['lost'], 0]);
    await game.click('restart');
    expect(game.text('status')).to.include('Moves left 8');
  });

  it('on time stands still in a pause, gives none back on a reload, and is said as it runs low', async () => {
    const game = await MemoryMatchHarness.create('time-limit="30" resume');
    await game.flip(0);
    await tick(12_000);
    await setTabHidden(true);
    await tick(60_000);
    await setTabHidden(false);
    await (await reload(game)).click('continue');
    expect(game.text('status')).to.include('Time left 0:18');
    await tick(8000);
    expect(game.announcement).to.include('Time left: 0:10.');
    await tick(10_000);
    expect(game.text('result')).to.include('Time is up');
    expect(heard('game-end')[0]).to.include({ outcome: 'failed', durationMs: 30_000 });
  });

  it('leaves no way round it, and has a record of its own', async () => {
    const game = await MemoryMatchHarness.create('time-limit="600"');
    await game.click('menu');
    expect(['untimed', 'players', 'difficulty'].filter((part) => game.has(part))).to.be.empty;
    await game.click('menu');
    await game.finish();
    expect(game.has('next')).to.be.false;
    expect(stored('memory_variant_best')[0].key).to.equal('memory-match/easy/time-limit=600');
  });

  it('makes a daily another puzzle than the same board with none', async () => {
    await (await MemoryMatchHarness.create('seed="daily"')).finish();
    const limited = await MemoryMatchHarness.create('seed="daily" move-limit="10"', PRIZES);
    expect([limited.has('result'), codeOf(limited)]).to.deep.equal([false, null]);
  });

  it('that a reload has given back wins no code on a daily', async () => {
    const game = await MemoryMatchHarness.create('seed="daily" move-limit="40"', PRIZES);
    await game.flip(0);
    await (await reload(game)).finish();
    expect(heard('game-end').at(-1)).to.include({ outcome: 'completed', try: 2 });
    expect(codeOf(game)).to.equal(null);
  });

  it('that is lost is a daily’s result, and practice then wins no code', async () => {
    const game = await MemoryMatchHarness.create('seed="daily" move-limit="8"', PRIZES);
    const faces = await game.survey();
    expect((await reload(game)).text('result')).to.include('No moves left');
    expect(game.text('restart')).to.equal('Practise');
    await game.click('restart');
    await game.quickly(() => game.clear(faces));
    expect([heard('game-end').at(-1).outcome, codeOf(game)]).to.deep.equal(['completed', null]);
  });
});
