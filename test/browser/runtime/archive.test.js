import { expect } from '@open-wc/testing';
import { clearRecords, mount } from '../../../src/index.ts';
import { press } from '../../support/harness/input.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import {
  NOW,
  clock,
  render,
  sandbox,
  settle,
  store,
  stored,
  tick,
} from '../../support/harness/page.js';
import { heard, reload, shared } from '../../support/harness/reload.js';

const DAY_MS = 86_400_000;
const pairsOf = (name) => [1, 2].map((n) => [`${name} ${n}`, `${name} ${n}`]);
const deck = (name, attributes = '') =>
  `<template slot="deck" ${attributes}><ul>${pairsOf(name)
    .map(([face]) => `<li>${face}`)
    .join('')}</ul></template>`;
const DECKS =
  deck('owl', 'data-date="2027-01-16" data-heading="Birds"') +
  deck('any') +
  deck('fox', 'data-date="2027-01-10" data-heading="Woods"');

const open = (more = '', decks = DECKS) =>
  MemoryMatchHarness.create(
    `seed="daily" series="s" archive="2026-12-20" heading="Pairs" ${more}`,
    decks,
  );
const lastEnd = () => heard('game-end').at(-1);
const dayButton = (game, date) => game.parts('day').find(({ dataset }) => dataset.date === date);

async function goTo(game, date) {
  if (!game.has('archive')) await game.click('menu');
  await game.click('archive');
  await game.click('day', game.parts('day').indexOf(dayButton(game, date)));
}

async function firstFace(game) {
  await game.flip(0);
  return game.faceOf(0).split(' ')[0];
}

afterEach(() => clearRecords());

describe('dated decks', () => {
  for (const [days, face, heading] of [
    [-6, 'any', 'Pairs'],
    [-5, 'fox', 'Woods'],
    [0, 'fox', 'Woods'],
    [1, 'owl', 'Birds'],
    [99, 'owl', 'Birds'],
  ]) {
    it(`give “${face}” ${days} days from 15 January`, async () => {
      clock.setSystemTime(NOW + days * DAY_MS);
      const game = await open();
      expect([game.text('heading'), await firstFace(game)]).to.deep.equal([heading, face]);
    });
  }

  it('keep a run’s own deck across midnight and a reload, and then give the next', async () => {
    clock.setSystemTime(NOW + 13.98 * 3_600_000);
    const game = await open('resume');
    await game.move(0, 1);
    await tick(180_000);
    await (await reload(game)).click('continue');
    expect(game.text('heading')).to.equal('Woods');
    await game.finish(pairsOf('fox'));
    await game.click('restart');
    await game.finish(pairsOf('owl'));
    expect(lastEnd()).to.include({ seed: '2027-01-16', streak: 2, try: 1 });
  });

  it('can be added later, which leaves the run and the result alone', async () => {
    const game = await open();
    await game.flip(0);
    game.element.insertAdjacentHTML('beforeend', deck('bee', 'data-date="2027-01-17"'));
    await settle();
    expect(game.faceUp).to.deep.equal([0]);
    clock.setSystemTime(NOW + 2 * DAY_MS);
    expect(await firstFace(await reload(game))).to.equal('bee');
  });

  it('name a wrong or repeated date, and play on', async () => {
    const wrong = deck('x', 'data-date="2027-02-30"') + deck('y', 'data-date="2027-01-10"');
    const game = await open('', DECKS + wrong);
    expect(game.errorCodes).to.deep.equal(['deck-date', 'deck-date']);
    const [first, second] = game.details('game-error').map(({ message }) => message);
    expect([first.includes('2027-02-30'), second.includes('2027-01-10')]).to.deep.equal([
      true,
      true,
    ]);
    expect(await firstFace(game)).to.equal('fox');
  });

  it('are taken up to 400', async () => {
    const dated = (count) =>
      Array.from({ length: count }, (_, day) =>
        deck(`d${day}`, `data-date="${new Date(NOW + day * DAY_MS).toISOString().slice(0, 10)}"`),
      ).join('');
    expect(await firstFace(await open('', dated(400)))).to.equal('d0');
    expect((await open('', dated(401))).text('error')).to.include('more than 400 decks');
  });

  it('work in the div form, with addresses relative to the page', async () => {
    const pictures =
      '<template slot="deck" data-date="2027-01-01"><img src="/demo/public/a.svg" alt="a"><img src="b.svg" alt="b"></template>';
    const page = await render(
      `<div data-memory-game="memory-match" data-seed="daily">No script${pictures}</div>`,
    );
    mount(page);
    await settle();
    expect(MemoryMatchHarness.within(page).parts('card')).to.have.length(4);
  });
});

describe('the archive', () => {
  it('is offered only with the option', async () => {
    const game = await MemoryMatchHarness.create('seed="daily"', DECKS);
    await game.finish(pairsOf('fox'));
    await game.click('menu');
    expect(game.has('archive')).to.be.false;
  });

  it('plays a past day under its own number, date and title, and keeps its result', async () => {
    const game = await open();
    await game.finish(pairsOf('fox'));
    await goTo(game, '2027-01-03');
    expect(game.text()).to.include('Pairs').and.include('No. 15 · January 3, 2027');
    await game.finish(pairsOf('any'));
    const { stars } = lastEnd();
    expect(lastEnd()).to.include({ seed: '2027-01-03', try: null, practice: false, streak: 1 });
    const time = /\d:\d\d\.\d/.exec(game.text('result'))[0];

    clock.setSystemTime(NOW + 10 * DAY_MS);
    await (await reload(game)).finish(pairsOf('owl'));
    await game.click('archive');
    expect(dayButton(game, '2027-01-03').ariaLabel).to.equal(
      `Sunday, January 3: played, ${stars} of 3 stars`,
    );
    await game.click('back');
    await goTo(game, '2027-01-03');
    expect(game.text('result')).to.include(time);
    expect(game.part('stars').ariaLabel).to.equal(`${stars} of 3 stars`);
  });

  it('never mends a streak', async () => {
    const game = await open();
    await game.finish(pairsOf('fox'));
    await goTo(game, '2027-01-14');
    await game.finish(pairsOf('fox'));
    expect(game.text('result')).to.include('1-day streak').and.include('Days played: 1');
  });

  for (const attributes of ['', 'resume']) {
    it(`gives today’s try back to <memory-match ${attributes}> after a look at another day`, async () => {
      const game = await open(attributes);
      await game.flip(0);
      await goTo(game, '2027-01-12');
      await game.flip(1);
      await goTo(game, '2027-01-15');
      expect(game.faceUp).to.deep.equal([0]);
      await game.move(0, 1);
      await game.finish(pairsOf('fox'));
      expect(heard('game-end')).to.have.length(1);
      expect(lastEnd()).to.include({ try: 1, streak: 1 });
    });
  }

  for (const [minutes, streak] of [
    [2, 1],
    [60, 0],
  ]) {
    it(`leaves a streak of ${streak} after a visit of ${minutes} minutes across midnight`, async () => {
      clock.setSystemTime(new Date(2027, 0, 15, 23, 59));
      const game = await open('resume');
      await game.flip(0);
      await goTo(game, '2027-01-05');
      await tick(minutes * 60_000);
      await goTo(game, '2027-01-15');
      await game.flip(1);
      await tick(2000);
      if (!game.has('result')) await game.finish(pairsOf('fox'));
      expect(lastEnd()).to.include({ seed: '2027-01-15', outcome: 'completed', streak });
    });
  }

  it('opens from the week’s dots, closes future days, and works by keyboard', async () => {
    const game = await open();
    await game.finish(pairsOf('fox'));
    game.part('streak', 1).querySelector('button').click();
    await tick(1000);
    expect(game.parts('day').filter(({ disabled }) => !disabled)).to.have.length(15);
    const visited = [];
    for (const key of ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'PageUp', 'End', 'ArrowRight']) {
      await press(key);
      visited.push(game.focused.dataset.date.slice(5));
    }
    expect(visited).to.deep.equal(['01-15', '01-08', '01-07', '12-20', '12-31', '01-01']);
    await press('Enter');
    expect(game.text()).to.include('No. 13');
    expect(game.focused.part.contains('card')).to.be.true;
  });

  it('does not go on saying that the result is copied', async () => {
    const copied = sandbox.stub(navigator.clipboard, 'writeText').resolves();
    const game = await open();
    await game.finish(pairsOf('fox'));
    await game.click('share');
    expect([copied.called, game.text().includes('Paste it')]).to.deep.equal([true, true]);
    await game.click('archive');
    expect(game.text()).to.not.include('Paste it');
  });

  it('keeps three years of results in under 50 kB', async () => {
    const game = await open();
    await game.finish(pairsOf('fox'));
    const [row] = stored('memory_daily_days');
    const [[today, [, , , way]]] = Object.entries(row.days);
    for (let ago = 1; ago <= 1096; ago++) row.days[today - ago] = [3, 125_400, 1, way];
    store('memory_daily_days', [row]);
    await goTo(await reload(game), '2027-01-14');
    expect(game.text('result')).to.include('2:05.4');
    expect(localStorage.memory_daily_days.length).to.be.below(30_000);
  });
});

describe('share-text', () => {
  const TEXT = String.raw`share-text="{heading} #{number}, {date}\n{score} {stars}\n\n{streak}\nBeat me: {url} {x}"`;

  it('sends the page’s own words', async () => {
    const game = await open(TEXT);
    await game.finish(pairsOf('fox'));
    expect(await shared(game)).to.match(
      /^Woods #27, January 15, 2027\n⏱️ [\d:.]+ ⭐+\n\n🔥 1-day streak\nBeat me: http\S+ \{x\}$/u,
    );
  });

  it('still says that a run was practice', async () => {
    const game = await open(TEXT);
    await game.finish(pairsOf('fox'));
    await game.click('restart');
    await game.finish(pairsOf('fox'));
    expect(await shared(game))
      .to.include('(Practice run)')
      .and.not.include('⭐');
  });
});
