import { expect } from '@open-wc/testing';
import { clearRecords } from '../../../src/index.ts';
import { deckOf, PAIRS } from '../../support/decks.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { MemoryTestHarness } from '../../support/harness/memory-test.js';
import { clock, events, render, sandbox, setTabHidden } from '../../support/harness/page.js';
import { settle, store, stored, tick } from '../../support/harness/page.js';
import { PositionMemoryHarness } from '../../support/harness/position-memory.js';
import { heard, reload } from '../../support/harness/reload.js';

const SAVES = 'memory_saved_runs';
const DAY_MS = 86_400_000;

/** Without `run`, whose log has the pauses too. */
const runEvents = () =>
  events
    .filter(({ type }) => type !== 'game-view')
    .map(({ type, detail }) => ({ type, detail: { ...detail, run: !!detail.run } }));

/** Position Memory with one round cleared. */
async function underWay(attributes = 'resume') {
  const game = await PositionMemoryHarness.create(attributes);
  await game.quickly(() => game.clearRounds());
  return game;
}

/** A second element that has the first one's save, as in another tab. */
async function secondTab() {
  const game = await PositionMemoryHarness.create('resume id="game"');
  await game.click('continue');
  return game;
}

async function tellTabs() {
  dispatchEvent(new StorageEvent('storage'));
  await settle();
}

afterEach(() => clearRecords());

describe('a run that is reloaded at every step', () => {
  for (const [Harness, attributes, argument, children] of [
    [PositionMemoryHarness, '', 2],
    [PositionMemoryHarness, 'mode="endless"', 2],
    [MemoryMatchHarness, ''],
    [MemoryMatchHarness, 'pace="self" pairs="2"', PAIRS, deckOf(PAIRS)],
    [MemoryMatchHarness, 'players="Red, Blue"', PAIRS, deckOf(PAIRS)],
    [MemoryTestHarness, 'challenge="number-span" recall="backward"', 2],
    [MemoryTestHarness, 'challenge="sequence"', 3],
    [MemoryTestHarness, 'challenge="corsi"', 2],
    [MemoryTestHarness, 'challenge="grid" pace="self"', 2],
  ]) {
    it(`of <${Harness.tag} ${attributes}> fires the same events as without`, async () => {
      await (await Harness.create(`${attributes} seed="a"`, children)).finish(argument);
      const expected = runEvents();
      events.length = 0;
      clearRecords();

      let reloads = 0;
      class Reloading extends Harness {
        async click(part, index) {
          await super.click(part, index);
          // A showing would start over.
          if (part === 'start' || part === 'next' || this.has('result')) return;
          await reload(this);
          await tick(60_000);
          await super.click('continue');
          reloads++;
        }
      }
      await (await Reloading.create(`${attributes} seed="a" resume`, children)).finish(argument);
      expect(reloads).to.be.above(1);
      expect(runEvents()).to.deep.equal(expected);
      expect(expected.at(-1).type).to.equal('game-end');
      expect((stored(SAVES) ?? []).filter(({ run }) => run)).to.be.empty;
    });
  }
});

describe('a saved run', () => {
  it('waits with its figures and clock, and keeps its board out of sight', async () => {
    const game = await MemoryMatchHarness.create('resume');
    await game.flip(0);
    await tick(7000);
    await setTabHidden(true);
    await setTabHidden(false);
    const face = game.faceOf(0);
    await reload(game);
    await tick(30_000);
    expect(game.text('status')).to.include('0:07');
    expect(game.has('card')).to.be.false;
    await game.click('continue');
    expect(game.faceOf(0)).to.equal(face);
    expect(game.focused.part.contains('card')).to.be.true;
    await tick(1000);
    expect(game.text('status')).to.include('0:08');
  });

  it('starts an interrupted showing over', async () => {
    const game = await MemoryTestHarness.create('challenge="grid" resume');
    await game.quickly(() => game.clearRounds());
    await game.begin();
    await (await reload(game)).click('continue');
    expect(game.shown).to.be.empty;
    await game.finish(1);
    expect(heard('game-start')).to.have.length(1);
    expect(heard('game-end').map(({ progress }) => progress)).to.deep.equal([2]);
  });

  it('comes back with what the player chose', async () => {
    const game = await MemoryMatchHarness.create('resume');
    await game.click('difficulty hard');
    await game.flip(0);
    await (await reload(game)).click('continue');
    expect(game.parts('card')).to.have.length(36);
  });

  it('ends once, as abandoned, for a player who starts afresh, who can undo that', async () => {
    const game = await reload(await underWay());
    await game.click('restart');
    expect(heard('game-end').map(({ outcome, score }) => [outcome, score])).to.deep.equal([
      ['abandoned', 200],
    ]);
    await game.click('undo-run');
    expect((await reload(game)).text('status')).to.include('200');
    await game.click('restart');
    expect((await reload(game)).has('continue')).to.be.false;
  });

  it('belongs to its position, or to its id wherever that moves', async () => {
    const page = await render('<position-memory resume></position-memory>'.repeat(2));
    const [first, second] = [0, 1].map((index) => PositionMemoryHarness.within(page, index));
    await second.hide();
    expect((await reload(first)).has('continue')).to.be.false;
    expect((await reload(second)).has('continue')).to.be.true;

    const named = await underWay('resume id="quiz"');
    page.prepend(named.element);
    expect((await reload(named)).has('continue')).to.be.true;
  });

  it('belongs to its path', async () => {
    const [game, address] = [await underWay(), location.href];
    history.replaceState(null, '', '/another-article');
    await reload(game);
    history.replaceState(null, '', address);
    expect(game.has('continue')).to.be.false;
    expect((await reload(game)).has('continue')).to.be.true;
  });

  it('belongs to its options and deck, and outlasts a change to them while it waits', async () => {
    const game = await MemoryMatchHarness.create('resume', deckOf(PAIRS));
    await game.flip(0);
    await reload(game);
    for (const [change, back] of [
      [{ pace: 'self' }, { pace: null }],
      [{ deck: PAIRS.slice(1) }, { deck: null }],
      [{ resume: false }, { resume: true }],
    ]) {
      await game.set(change);
      expect(game.has('continue')).to.be.false;
      await game.set(back);
      expect(game.has('continue')).to.be.true;
    }
    expect(heard('game-end')).to.be.empty;
  });

  it('holds no text or picture of its deck', async () => {
    const game = await MemoryMatchHarness.create('resume');
    const src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" id="${'x'.repeat(9000)}"/>`;
    await game.set({ deck: [[{ src, alt: 'blank' }, 'nothing'], ...PAIRS] });
    while (game.isLoading) await settle();
    await game.flip(0);
    expect(localStorage.getItem(SAVES)).to.not.match(/data:|perro|blank/);
    expect(localStorage.getItem(SAVES)).to.have.length.below(400);
  });

  for (const [name, spoil] of Object.entries({
    'has a move changed': ({ run }) => run.moves[1]++,
    'has lost a move': ({ run }) => run.moves.splice(-3),
    'has no moves': ({ run }) => (run.moves = null),
    'has odd choices': ({ run }) => (run.choices = { mode: 7 }),
    'is text': (save) => (save.run = 'run'),
    'is from a later version': ({ run }) => run.v++,
    'is over a week old': () => clock.setSystemTime(Date.now() + 7 * DAY_MS + 1),
  })) {
    it(`that ${name} is dropped quietly`, async () => {
      store('position_memory_best', { classic: 800 });
      const game = await underWay();
      const saves = stored(SAVES);
      spoil(saves[0]);
      store(SAVES, saves);
      expect((await reload(game)).has('continue')).to.be.false;
      await game.finish();
      expect(game.details('game-end')[0]).to.include({ score: 0, best: 800 });
      expect(heard('game-error')).to.be.empty;
    });
  }

  it('is one of the latest 20', async () => {
    const games = [];
    for (let id = 0; id < 21; id++) {
      games.push(await PositionMemoryHarness.create(`resume id="game-${id}"`));
      await games[id].quickly(() => games[id].hide());
    }
    expect(stored(SAVES)).to.have.length(20);
    expect((await reload(games[0])).has('continue')).to.be.false;
    expect((await reload(games[1])).has('continue')).to.be.true;
  });

  it('stops waiting once the records are cleared', async () => {
    const game = await reload(await underWay());
    clearRecords();
    await settle();
    expect(game.has('continue')).to.be.false;
    expect(localStorage).to.have.length(0);
  });
});

describe('a run that two tabs hold', () => {
  for (const finisher of [0, 1]) {
    it(`is dropped by the other where tab ${finisher + 1} finishes it`, async () => {
      const tabs = [await underWay('resume id="game"'), await secondTab()];
      await tabs[finisher].finish();
      expect(tabs[1 - finisher].text('status')).to.include('1/5');
      expect(heard('game-end')).to.have.length(1);
    });
  }

  it('takes no move in a tab that slept through its end, which says why', async () => {
    const [first, second] = [await underWay('resume id="game"'), await secondTab()];
    second.element.restart();
    await first.hide();
    expect(first.text()).to.include('That run ended in another tab.');
    expect(heard('game-end')).to.have.length(1);
  });

  it('waits in the tab that has fallen behind, at the latest move', async () => {
    const [first, second] = [await underWay('resume id="game"'), await secondTab()];
    await second.quickly(() => second.clearRounds());
    await tellTabs();
    expect(first.has('continue')).to.be.true;
    expect(first.text('status')).to.include('400');
    expect(second.has('continue')).to.be.false;
  });
});

describe('in mid-run nothing is written', () => {
  it('without resume', async () => {
    const setItem = sandbox.spy(Storage.prototype, 'setItem');
    const game = await MemoryMatchHarness.create();
    await game.move(0, 1);
    await game.click('restart');
    await game.move(0, 1);
    await setTabHidden(true);
    expect(setItem.callCount).to.equal(0);
  });

  it('without consent, and the run is saved once there is', async () => {
    const game = await PositionMemoryHarness.inShell('storage="none"', 'resume');
    await game.quickly(() => game.clearRounds());
    expect(localStorage).to.have.length(0);
    game.shell.storage = 'local';
    await settle();
    expect(stored(SAVES)).to.have.length(1);
    expect((await reload(game)).has('continue')).to.be.true;
  });
});
