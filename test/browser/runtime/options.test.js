import { expect } from '@open-wc/testing';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { MemoryTestHarness } from '../../support/harness/memory-test.js';
import { clock, render, settle, stored, warnings } from '../../support/harness/page.js';

const OPTIONS = [
  ['position-memory', 'mode', 'classic', ['endless']],
  ['position-memory', 'theme', 'auto', ['light', 'dark']],
  ['memory-match', 'difficulty', 'easy', ['medium', 'hard']],
  ['memory-match', 'pairs', 8, [2, 18]],
  ['memory-match', 'pace', 'timed', ['self']],
  ['memory-test', 'pace', 'timed', ['self']],
  ['memory-test', 'challenge', null, ['number-span', 'sequence', 'grid', 'corsi']],
  ['memory-test', 'recall', 'forward', ['backward']],
  ['game-shell', 'storage', 'local', ['session', 'none']],
  ['game-shell', 'boss-key', 'box', ['page', 'off']],
];

describe('attributes', () => {
  for (const [tag, attribute, fallback, others] of OPTIONS) {
    it(`<${tag} ${attribute}> is read loosely, and warns once of an unknown value`, async () => {
      const property = attribute.replace('-key', 'Key');
      const element = (await render(`<${tag} ${attribute}="bogus"></${tag}>`)).firstChild;
      expect(element[property]).to.equal(fallback);
      for (const value of others) {
        element.setAttribute(attribute, ` “${value}” `.toUpperCase());
        expect(element[property]).to.equal(value);
        expect(warnings[0]).to.include(attribute).and.include(value);
      }
      element.removeAttribute(attribute);
      await settle();
      expect(element[property]).to.equal(fallback);
      expect(warnings).to.have.length(1);
    });
  }

  it('refuse a number of pairs that is out of range or not whole', async () => {
    for (const pairs of ['1', '19', '2.5', '-4']) {
      expect((await MemoryMatchHarness.create(`pairs="${pairs}"`)).element.pairs).to.equal(8);
    }
    expect(warnings).to.have.length(4);
  });

  it('keep the case of a seed and a namespace', async () => {
    const game = await MemoryTestHarness.inShell('namespace=" ‘Blog’"', 'seed="”Week 1″ " sound');
    expect(game.element).to.include({ seed: 'Week 1', sound: true });
    expect(game.shell.namespace).to.equal('Blog');
  });

  it('are never written by the elements, nor is their light DOM', async () => {
    const game = await MemoryMatchHarness.inShell();
    await game.set({ theme: 'dark', pace: 'self' });
    await game.click('difficulty medium');
    await game.flip(0);
    game.shell.cover();
    await settle();
    expect(game.shell.outerHTML).to.equal('<game-shell><memory-match></memory-match></game-shell>');
  });
});

describe('properties', () => {
  it('that were set before the elements were defined take effect', async () => {
    const template = document.createElement('template');
    template.innerHTML = '<game-shell><memory-match></memory-match></game-shell>';
    const game = MemoryMatchHarness.within(template.content);
    const deck = [...'abc'].map((letter) => [letter, letter]);
    Object.assign(game.shell, { store: sessionStorage, bossKey: 'off' });
    Object.assign(game.element, { deck, pairs: 2 });
    (await render('')).append(template.content);
    await settle();
    expect(await game.finish()).to.have.length(4);
    expect(game.has('boss')).to.be.false;
    expect([localStorage.length, sessionStorage.length]).to.deep.equal([0, 1]);
  });
});

describe('changing options', () => {
  let game;
  beforeEach(async () => {
    game = await MemoryMatchHarness.inShell();
    await game.quickly(() => game.flip(0));
  });

  it('starts one new run for all the changes of a task', async () => {
    await game.set({ difficulty: 'hard', pace: 'self', seed: 'a' });
    await game.flip(0);
    expect(game.eventTypes).to.deep.equal(['game-start', 'game-end', 'game-start']);
    expect(game.details('game-end')[0]).to.include({ outcome: 'abandoned', variant: 'easy' });
    expect(game.details('game-start')[1]).to.include({ variant: 'hard', pace: 'self', seed: 'a' });
  });

  it('keeps the run where no value really differs', async () => {
    game.element.difficulty = 'hard';
    await game.set({ difficulty: ' EASY', pace: 'bogus', seed: '', pairs: 4 });
    expect(game.faceUp).to.deep.equal([0]);
  });

  it('applies language, theme and the shell’s options to the run in progress', async () => {
    Object.assign(game.shell, { storage: 'session', namespace: 'n', bossKey: 'off' });
    await game.set({ lang: 'es', theme: 'dark' });
    expect(game.faceUp).to.deep.equal([0]);
    expect(game.has('boss')).to.be.false;
  });

  it('leaves the player’s choices to restart(), until the page changes that option', async () => {
    await game.click('difficulty hard');
    await game.clickInMenu('untimed');
    game.element.restart();
    await game.flip(0);
    await game.set({ difficulty: 'medium' });
    await game.flip(0);
    const runs = game.details('game-start').map(({ variant, pace }) => `${variant} ${pace}`);
    expect(runs).to.deep.equal(['easy timed', 'hard self', 'medium self']);
  });

  it('deals with options that were set just before restart()', async () => {
    game.element.difficulty = 'hard';
    game.element.restart();
    await settle();
    expect(game.parts('card')).to.have.length(36);
    expect(game.eventTypes).to.deep.equal(['game-start', 'game-end']);
  });
});

describe('seed="daily"', () => {
  // The browser is ten hours behind UTC, where it is already the 16th.
  const LAST_MINUTE = new Date('2027-01-15T23:59:00-10:00');

  it('is the local date on which the run was dealt', async () => {
    clock.setSystemTime(LAST_MINUTE);
    const game = await MemoryTestHarness.create('seed="daily" challenge="number-span"');
    expect(await game.clearRounds()).to.deep.equal([[9, 4, 0]]);
    clock.tick(120_000);
    await game.set({ theme: 'dark' });
    expect(game.text()).to.include('January 15, 2027');
    await game.finish();
    await game.click('restart');
    await game.begin();
    expect(game.text()).to.include('January 16, 2027');
    const seeds = game.details('game-start').map(({ seed }) => seed);
    expect(seeds).to.deep.equal(['2027-01-15', '2027-01-16']);
    expect(game.details('game-start')[1].best, 'the earlier day’s').to.equal(3);
    expect(stored('memory_variant_best')[0].key).to.include('2027-01-15');
  });
});
