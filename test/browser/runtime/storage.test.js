import { expect } from '@open-wc/testing';
import { deckOf, TWO_PAIRS } from '../../support/decks.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { MemoryTestHarness } from '../../support/harness/memory-test.js';
import { sandbox, settle, store, stored } from '../../support/harness/page.js';
import { PositionMemoryHarness } from '../../support/harness/position-memory.js';

const DECK = deckOf(TWO_PAIRS);

/** As visitors' browsers hold it: every later release must read this. */
const FORMAT_1 = {
  memory_best: '{"easy":41230,"hard":180400}',
  position_memory_best: '{"classic":1000}',
  memory_test_best: '{"number-span":7,"grid":0}',
  memory_test_history:
    '[{"at":1798200000000,"challenge":"grid","score":6},' +
    '{"at":1798100000000,"challenge":"sequence","score":4,"options":{"recall":"backward"}}]',
  memory_variant_best:
    '[{"key":"position-memory/endless","best":1400,"at":1798200000000},' +
    '{"key":"memory-test/sequence/recall=backward","best":4,"at":1798100000000},' +
    '{"key":"memory-match/hard/pace=self/seed=Week 1","best":95000,"at":1798000000000},' +
    '{"key":"memory-match/deck/deck=1fqv7tc1gj04ldx2","best":5500,"at":1797900000000}]',
};

describe('storage format 1', () => {
  it('is read by every game, and left as it is', async () => {
    Object.assign(localStorage, FORMAT_1);
    for (const [Harness, attributes, best, children] of [
      [MemoryMatchHarness, '', '0:41.2'],
      [MemoryMatchHarness, 'difficulty="hard"', '3:00.4'],
      [MemoryMatchHarness, 'difficulty="hard" pace="self" seed="Week 1"', '1:35.0'],
      [MemoryMatchHarness, '', '0:05.5', DECK],
      [PositionMemoryHarness, '', '1,000'],
      [PositionMemoryHarness, 'mode="endless"', '1,400'],
      [MemoryTestHarness, 'challenge="number-span"', '7'],
      [MemoryTestHarness, 'challenge="grid" recall="backward"', '0'],
      [MemoryTestHarness, 'challenge="sequence" recall="backward"', '4'],
    ]) {
      const game = await Harness.create(attributes, children);
      expect(game.text().replace('Personal best:', 'Best')).to.include(`Best ${best}`);
    }
    const { history } = await MemoryTestHarness.create();
    expect(history.map((row) => row[2])).to.deep.equal(['6 squares', '4 steps']);
    expect({ ...localStorage }).to.deep.equal(FORMAT_1);
  });

  it('is written only when a run ends, with nothing but scores and times', async () => {
    const setItem = sandbox.spy(Storage.prototype, 'setItem');
    const game = await MemoryTestHarness.create('challenge="grid" id="quiz"');
    await game.quickly(() => game.clearRounds(2));
    expect(setItem.callCount).to.equal(0);
    await game.finish();
    expect({ ...localStorage }).to.deep.equal({
      memory_test_best: '{"grid":4}',
      memory_test_history: `[{"at":${Date.now()},"challenge":"grid","score":4}]`,
    });
  });

  it('keeps what another tab or a later release wrote in mid-run', async () => {
    const game = await MemoryTestHarness.create('challenge="grid"');
    await game.quickly(() => game.clearRounds());
    const later = { at: 5, challenge: 'n-back', score: 2, level: 3 };
    store('memory_test_best', { grid: 9, sequence: 5, 'n-back': [2] });
    store('memory_test_history', [later]);
    await game.finish();
    await game.click('back');
    expect(stored('memory_test_best')).to.deep.equal({ grid: 9, sequence: 5, 'n-back': [2] });
    expect(stored('memory_test_history')[1]).to.deep.equal(later);
    expect(game.history).to.have.length(1);
    expect(game.details('game-end')[0]).to.include({ best: 9, newBest: false });
  });
});

describe('a new record', () => {
  it('shows at once in the page’s other games', async () => {
    const [game, other] = [
      await PositionMemoryHarness.create(),
      await PositionMemoryHarness.inShell(),
    ];
    await game.finish(1);
    expect(other.text('status')).to.include('Best 200');
  });

  it('shows at once when another tab sets it', async () => {
    const game = await PositionMemoryHarness.create();
    const otherTab = game.element.parentElement.appendChild(document.createElement('iframe'));
    const told = new Promise((resolve) => addEventListener('storage', resolve, { once: true }));
    otherTab.contentWindow.localStorage.setItem('position_memory_best', '{"classic":800}');
    await told.then(settle);
    expect(game.text('status')).to.include('Best 800');
  });

  it('of a variant stays apart from the standard one and from other variants', async () => {
    const variants = ['pace="self"', 'recall="backward"', 'seed="a"', 'seed="A"'];
    for (const attributes of variants) {
      const game = await MemoryTestHarness.create(`challenge="sequence" ${attributes}`);
      await game.finish(1);
      expect(game.details('game-end')[0]).to.include({ standard: false, newBest: true });
    }
    expect(stored('memory_variant_best')).to.have.length(4);
    expect(stored('memory_test_best')).to.be.null;
  });

  it('of a deck belongs to its content and to the number of pairs dealt', async () => {
    const game = await MemoryMatchHarness.create('', DECK);
    const larger = [...TWO_PAIRS, ['cow', 'vaca']];
    await game.finish(TWO_PAIRS);
    await game.set({ deck: larger });
    expect(game.text('status')).to.not.include('Best');
    await game.finish(larger);
    await game.set({ pairs: 2 });
    expect(game.text('status')).to.not.include('Best');
    await game.set({ deck: TWO_PAIRS });
    expect(game.text('status')).to.include('Best');
    expect({ ...localStorage }).to.have.keys('memory_variant_best');
  });
});
