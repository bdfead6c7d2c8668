import { expect } from '@open-wc/testing';
import { textOf } from '../../../support/harness/game.js';
import { MemoryMatchHarness } from '../../../support/harness/memory-match.js';
import { nextPaint, settle, tick, until, warnings } from '../../../support/harness/page.js';
import { reload } from '../../../support/harness/reload.js';
import { times } from '../../../support/properties.js';

const words = (count) => times(count, (n) => [`word ${n}`, `wort ${n}`]);
const table = (rows) =>
  `<table slot="deck">${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;
const cardsOf = (faces, pair) => words(pair + 1)[pair].map((face) => faces.indexOf(face));

describe('notes', () => {
  const NOTED = words(3).map((pair, n) => [...pair, `Note &lt;b>${n}. `.repeat(1 + 9 * n)]);

  it('show under a board that stays put, are announced, stop the clock, and are listed', async () => {
    const game = await MemoryMatchHarness.create('notes seed="a"', table(NOTED));
    const faces = await game.learn();
    const board = () => game.part('board').getBoundingClientRect().toJSON();
    const before = board();
    await game.move(...cardsOf(faces, 2));
    expect(game.text('pair-note')).to.include('Note <b>2.');
    expect(game.announcement).to.include('Note <b>2.');
    expect(board()).to.deep.equal(before);
    expect(game.part('pair-note').getBoundingClientRect().top).to.be.at.least(before.bottom);
    await tick(60_000);
    expect(game.text('status')).to.include('Time 0:00');
    await game.move(...cardsOf(faces, 1));
    await game.move(...cardsOf(faces, 0));
    expect(game.details('game-end').at(-1).score).to.equal(900);
    expect(game.text('result')).to.match(/Note <b>0.*Note <b>1.*Note <b>2/);
    expect(game.announcement).to.include('Note <b>0.');
  });

  it('are not read without the option, and an over-long one costs only itself', async () => {
    const game = await MemoryMatchHarness.create(
      '',
      table([...NOTED, ['a', 'b', 'x'.repeat(301)]]),
    );
    expect(game.text()).to.not.include('Note');
    expect(warnings).to.be.empty;
    await game.set({ notes: true });
    expect(warnings.join()).to.include('row 4 plays without its note');
    expect(game.parts('card')).to.have.length(8);
  });
});

describe('sides', () => {
  it('marks the halves, says why a second card from one does nothing, and has its own par', async () => {
    const game = await MemoryMatchHarness.create('sides', table(words(2)));
    expect(['first', 'second'].map((half) => game.indexesOf('card', half))).to.deep.equal([
      [0, 1],
      [2, 3],
    ]);
    const marks = [0, 2].map(
      (card) => getComputedStyle(game.part('card', card), '::before').content,
    );
    expect(new Set(marks).size).to.equal(2);
    await game.flip(0, 1);
    expect(game.faceUp).to.deep.equal([0]);
    expect(game.announcement).to.include('other half');
    await game.click('restart');
    for (const move of [
      [0, 2],
      [0, 3],
      [1, 2],
      [1, 3],
    ]) {
      if (!game.has('result') && !move.some((card) => game.matched.includes(card)))
        await game.move(...move);
    }
    expect(game.text('result')).to.include('on average 2.5');
    expect(localStorage.memory_variant_best).to.include('/sides');
  });
});

describe('a whole list', () => {
  it('of 40 pairs is finished set by set, with every pair seen, across visits weeks apart', async () => {
    const game = await MemoryMatchHarness.create('resume', table(words(40)));
    const seen = [];
    for (let set = 1; set <= 5; set++) {
      seen.push(...(await game.finish(words(40))));
      expect(game.details('game-end').at(-1).deckDone).to.equal(set / 5);
      expect(game.parts('restart')).to.have.length(1);
      if (set === 5) break;
      expect(game.text('result')).to.include(`${8 * set} of 40 pairs learned`);
      if (set % 2) await game.click('next');
      else await tick(30 * 86_400_000).then(() => reload(game));
    }
    expect(seen).to.have.members(words(40).flat());
    expect(game.text('result')).to.include('The whole list is finished');
    expect(game.has('next')).to.be.false;
  });

  it('is one deal as a daily', async () => {
    const game = await MemoryMatchHarness.create('seed="daily" pairs="2"', table(words(9)));
    await game.finish(words(9));
    expect([game.has('result'), game.has('next')]).to.deep.equal([true, false]);
  });
});

describe('players', () => {
  const create = async (players) => {
    const game = await MemoryMatchHarness.create(`seed="a" players="${players}"`, table(words(4)));
    return [game, await game.learn()];
  };
  const miss = (game, faces) => game.move(cardsOf(faces, 2)[0], cardsOf(faces, 3)[0]);

  it('take turns to a winner in full screen, and set no record', async () => {
    const [game, faces] = await create('Red, <i>Blue');
    await game.click('menu');
    await game.click('fullscreen');
    await until(() => document.fullscreenElement);
    await nextPaint();
    await game.move(...cardsOf(faces, 0));
    expect(game.text('player active')).to.equal('Red 1');
    await miss(game, faces);
    expect(game.text('player active')).to.equal('<i>Blue 0');
    expect(game.announcement).to.include('Your turn, <i>Blue.');
    await game.clear(faces, words(4));
    expect(game.text('result')).to.include('Winner: <i>Blue');
    expect(game.details('game-end').at(-1)).to.include({ stars: null, best: null, newBest: false });
    expect(localStorage).to.have.length(0);
    await document.exitFullscreen();
  });

  it('keep running totals through a list and a reload, begin in turn, and crown the list’s winner', async () => {
    const game = await MemoryMatchHarness.create(
      'resume pairs="2" players="Foxes, Owls"',
      table(words(6)),
    );
    const [openers, totals] = [[], { Foxes: 0, Owls: 0 }];
    for (let set = 0; set < 3; set++) {
      openers.push(game.text('player active').split(' ')[0]);
      expect(game.parts('player').map(textOf)).to.deep.equal(
        Object.entries(totals).map((total) => total.join(' ')),
      );
      let finder = openers.at(-1);
      const pass = () => (finder = finder === 'Foxes' ? 'Owls' : 'Foxes');
      game.element.addEventListener('game-mistake', pass);
      game.element.addEventListener('game-progress', () => totals[finder]++);
      await game.finish(words(6));
      if (set < 2) expect(game.text('result')).to.not.match(/Winner|draw/);
      if (set < 2) await reload(game);
    }
    expect(openers).to.deep.equal(['Foxes', 'Owls', 'Foxes']);
    const { Foxes, Owls } = totals;
    expect(game.text('result'))
      .to.include(Foxes === Owls ? 'draw' : `Winner: ${Foxes > Owls ? 'Foxes' : 'Owls'}`)
      .and.include(`Foxes ${Foxes} Owls ${Owls}`);
  });

  for (const [attributes, children, isOffered] of [
    ['', '', true],
    ['seed="daily"', '', false],
    ['move-limit="20"', '', false],
    ['', '<p slot="result" data-code="A"></p>', false],
    ['seed="daily" players="1"', '', true],
  ]) {
    it(`are ${isOffered ? '' : 'not '}in the menu of <memory-match ${attributes}>${children}`, async () => {
      const game = await MemoryMatchHarness.create(attributes, children);
      await game.click('menu');
      expect(game.has('players')).to.equal(isOffered);
    });
  }

  it('keep their quotation marks, as the heading does', async () => {
    const game = await MemoryMatchHarness.create(
      'players="“Owls”, Team «B»" heading="Words from “Macbeth”"',
    );
    expect([game.text('heading'), ...game.parts('player').map(textOf)]).to.deep.equal([
      'Words from “Macbeth”',
      '“Owls” 0',
      'Team «B» 0',
    ]);
    await game.set({ heading: '”Quiz”' });
    expect(game.text('heading'), 'an editor’s marks around the attribute').to.equal('Quiz');
  });

  it('can draw', async () => {
    const [game, faces] = await create(2);
    for (const pair of [0, 1]) await game.move(...cardsOf(faces, pair));
    await miss(game, faces);
    await game.clear(faces, words(4));
    expect(game.text('result')).to.include('It’s a draw!');
  });

  it('are chosen in the menu, and keep the page’s names', async () => {
    const [game] = await create('Ana, Bo');
    await game.click('menu');
    game
      .parts('button')
      .find((button) => textOf(button) === '3')
      .click();
    await settle();
    expect(game.parts('player').map(textOf)).to.deep.equal(['Ana 0', 'Bo 0', 'Player 3 0']);
  });

  it('are one, with a warning, where the page asks for nine', async () => {
    const [game] = await create(9);
    expect([game.has('player'), warnings.length]).to.deep.equal([false, 1]);
  });
});
