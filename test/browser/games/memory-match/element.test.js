import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { press } from '../../../support/harness/input.js';
import { MemoryMatchHarness } from '../../../support/harness/memory-match.js';
import { sandbox, stored, tick } from '../../../support/harness/page.js';

const SEED = 'seed="2027-01-15"';
/** That seed's easy board. */
const FACES = [
  ...['diamond', 'square', 'hexagon', 'pentagon'],
  ...['heart', 'circle', 'diamond', 'star'],
  ...['triangle', 'heart', 'star', 'square'],
  ...['circle', 'triangle', 'pentagon', 'hexagon'],
];

describe('<memory-match>', () => {
  let game;
  beforeEach(async () => (game = await MemoryMatchHarness.create(SEED)));

  it('draws face-down cards all alike, with no shape named anywhere', () => {
    const looks = game.parts('card').map((card) => card.className + card.innerHTML);
    expect(new Set(looks).size).to.equal(1);
    expect(game.element.shadowRoot.innerHTML).to.not.match(/hexagon|pentagon|heart/i);
  });

  for (const reducedMotion of ['reduce', 'no-preference']) {
    describe(`with prefers-reduced-motion: ${reducedMotion}`, () => {
      before(() => emulateMedia({ reducedMotion }));

      it('settles a match 300 ms after the second card', async () => {
        await game.flip(0, 6);
        await tick(299);
        await game.flip(1);
        expect([game.faceUp, game.matched]).to.deep.equal([[0, 6], []]);
        await tick(1);
        await game.flip(0, 1, 1);
        expect([game.faceUp, game.matched]).to.deep.equal([[1], [0, 6]]);
      });

      it('unlocks a wrong pair at 1,250 ms, and drops its faces as it turns', async () => {
        await game.flip(2, 3);
        await tick(1249);
        await game.flip(4);
        expect(game.faceUp).to.deep.equal([2, 3]);
        expect(game.announcement).to.include('Pentagon');
        await tick(1);
        expect(game.faceUp).to.be.empty;
        expect(game.announcement + game.part('card', 3).ariaLabel).to.not.include('Pentagon');
        await game.flip(4);
        expect(game.faceUp).to.deep.equal([4]);
        await tick(124);
        expect(game.faceOf(2)).to.equal('hexagon');
        await tick(1);
        expect(game.element.shadowRoot.innerHTML).to.not.match(/hexagon|pentagon/i);
      });
    });
  }

  it('keeps the face of a card that is chosen again as it turns back', async () => {
    await game.flip(2, 3);
    await tick(1250);
    await game.flip(2);
    await tick(5000);
    expect([game.faceOf(2), game.faceOf(3)]).to.deep.equal(['hexagon', null]);
  });

  it('moves by arrows, Home and End, and flips by Enter or Space', async () => {
    game.part('card').focus();
    await press('ArrowLeft', 'ArrowUp', 'ArrowDown', 'End', 'ArrowRight', 'Enter');
    await press('Control+End', 'Home', 'Space');
    expect(game.faceUp).to.deep.equal([7, 12]);
    await press('Control+Home');
    expect(game.parts('card').indexOf(game.focused)).to.equal(0);
  });

  it('shows a clock that starts with the first card', async () => {
    await tick(5000);
    await game.flip(0);
    await tick(60_999);
    expect(game.text('status')).to.include('Time 1:00');
    await tick(1);
    expect(game.text('status')).to.include('Time 1:01');
  });

  it('is won by clicks, and shows time, record, moves, par and slips', async () => {
    await game.move(0, 1);
    await game.move(6, 1);
    await game.clear(FACES);
    expect(game.text('result')).to.include('Brilliant! All pairs found 0:05.4 Time New best Moves');
    expect(game.text('result'))
      .to.include('Moves 10')
      .and.not.match(/Par|Slip/);
    const details = game.part('result').querySelector('details');
    expect(details.open).to.be.false;
    details.querySelector('summary').click();
    expect(details.open).to.be.true;
    expect(details.textContent.replace(/\s+/g, ' ')).to.include(
      'on average 12.4 Misses on a card seen before 1',
    );
  });

  it('renders once for a click', async () => {
    await game.flip(0);
    const render = sandbox.spy(game.element, 'render');
    await game.flip(1);
    expect(render.callCount).to.equal(1);
  });

  it('shares a symbol for each move, and offers only another try', async () => {
    await game.move(0, 1);
    await game.move(6, 1);
    await game.quickly(() => game.clear(FACES));
    let shared;
    game.element.addEventListener('game-share', (event) => {
      event.preventDefault();
      shared = event.detail.text;
    });
    await game.click('share');
    expect(shared).to.include(`0:05.4 ⭐⭐⭐\n⬜🟨${'🟩'.repeat(8)}`);
    expect([game.parts('restart').length, game.has('next')]).to.deep.equal([1, false]);
  });

  it('cancels the old run’s lock on Restart, and repeats a seed’s board', async () => {
    await game.flip(0, 6);
    await game.click('restart');
    await game.flip(1);
    await tick(5000);
    expect([game.faceUp, game.matched]).to.deep.equal([[1], []]);
    await game.click('restart');
    expect(await game.survey()).to.deep.equal(FACES);
    expect(game.has('difficulty')).to.be.false;
    expect(localStorage).to.have.length(0);
  });

  it('starts a new run when switched to Untimed, where a wrong pair waits', async () => {
    await game.flip(5);
    await game.clickInMenu('untimed');
    await game.flip(0, 1);
    await tick(60_000);
    expect(game.faceUp).to.deep.equal([0, 1]);
    await game.flip(0);
    expect(game.faceUp).to.deep.equal([0]);
    expect(game.announcement).to.equal('Row 1, column 1, Diamond.');
    await game.flip(1, 2);
    expect(game.faceUp).to.deep.equal([2]);
    expect(game.details('game-start').map(({ pace }) => pace)).to.deep.equal(['timed', 'self']);
  });
});

describe('<memory-match> without a seed', () => {
  const rowsAndColumns = (game) =>
    ['top', 'left'].map(
      (edge) => new Set(game.parts('card').map((card) => card.getBoundingClientRect()[edge])).size,
    );

  it('deals anew on Restart', async () => {
    const game = await MemoryMatchHarness.create('difficulty="hard"');
    const faces = await game.survey();
    await game.click('restart');
    expect(await game.survey())
      .to.have.members(faces)
      .and.not.deep.equal(faces);
  });

  it('switches difficulty, and never reflows its columns', async () => {
    const game = await MemoryMatchHarness.create('style="width:288px"');
    for (const [level, size] of Object.entries({ hard: [6, 6], medium: [4, 6], easy: [4, 4] })) {
      await game.click(`difficulty ${level}`);
      expect(rowsAndColumns(game)).to.deep.equal(size);
    }
  });

  it('leads from Easy to Medium to Hard, with one Restart on each result', async () => {
    const game = await MemoryMatchHarness.create();
    for (const cards of [24, 36]) {
      await game.finish();
      expect(game.parts('restart')).to.have.length(1);
      await game.click('next');
      expect(game.parts('card')).to.have.length(cards);
    }
    await game.finish();
    expect([game.parts('restart').length, game.has('next')]).to.deep.equal([1, false]);
  });

  it('keeps the lowest time of each difficulty, and nothing else', async () => {
    const game = await MemoryMatchHarness.create();
    async function winAfter(ms) {
      const faces = await game.survey();
      await tick(ms);
      await game.quickly(() => game.clear(faces));
      await game.click('restart');
      return game.details('game-end').at(-1).score;
    }
    const [, easy] = [await winAfter(60_000), await winAfter(0), await winAfter(30_000)];
    await game.click('difficulty medium');
    const medium = await winAfter(0);
    expect({ ...localStorage }).to.have.keys('memory_best');
    expect(stored('memory_best')).to.deep.equal({ easy, medium });
  });
});
