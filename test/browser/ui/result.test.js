import { expect } from '@open-wc/testing';
import { click, press, type } from '../../support/harness/input.js';
import { render, sandbox, settle } from '../../support/harness/page.js';
import { PositionMemoryHarness } from '../../support/harness/position-memory.js';

const win = (game) => game.quickly(() => game.clearRounds(5));

async function winWithAnError(game) {
  await game.quickly(async () => {
    await game.hide();
    await game.place('orb', 1);
    for (const [piece, cell] of Object.entries({ orb: 0, wedge: 4, loop: 8 })) {
      await game.place(piece, cell);
    }
    await game.clearRounds(4);
  });
}

describe('a result', () => {
  for (const [name, play, stars, verdict, next] of [
    ['a faultless run', win, 3, 'Brilliant!', 'endless'],
    ['a run with an error', winWithAnError, 2, 'Well played!', 'endless'],
    ['a failed run', (game) => game.finish(1), null, 'Good try!', 'restart'],
  ]) {
    it(`of ${name} has ${stars} stars, and leads on with ${next}`, async () => {
      const game = await PositionMemoryHarness.create();
      let wasDrawn;
      game.element.addEventListener('game-end', () => (wasDrawn = game.has('result')));
      await play(game);
      expect([wasDrawn, game.details('game-end')[0].stars]).to.deep.equal([true, stars]);
      expect(game.parts('stars').map(({ ariaLabel }) => ariaLabel)).to.deep.equal(
        stars ? [`${stars} of 3 stars`] : [],
      );
      expect(game.announcement).to.include(verdict);
      expect(game.parts('restart')).to.have.length(1);
      expect(game.focused).to.equal(game.part(next));
      // While the board still ripples.
      await game.click(next);
      expect(game.has('hide-now')).to.be.true;
    });
  }
});

describe('Share', () => {
  let game, copied;
  const refuse = (name) => () => Promise.reject(new DOMException('', name));
  const setShareSheet = (share) => sandbox.define(navigator, 'share', share);

  beforeEach(async () => {
    copied = sandbox.stub(navigator.clipboard, 'writeText').resolves();
    game = await PositionMemoryHarness.create('id="q" heading="Friday quiz"');
    await winWithAnError(game);
  });

  const LINES = 'Friday quiz\n1,000 points ⭐⭐\n🟨🟩🟩🟩🟩';

  it('gives the share sheet the result, and the address without its query', async () => {
    const sheet = setShareSheet(sandbox.stub().resolves());
    expect(location.search).not.to.be.empty;
    await game.click('share');
    const text = `${LINES}\n${location.origin}${location.pathname}`;
    expect([sheet.args, copied.called]).to.deep.equal([[[{ text }]], false]);
  });

  it('copies where there is no sheet, with the canonical address, and says so', async () => {
    await render('<link rel="canonical" href="https://example.org/quiz?p=7">');
    await game.click('share');
    expect(copied.args).to.deep.equal([[`${LINES}\nhttps://example.org/quiz?p=7`]]);
    expect(game.announcement).to.include('copied');
  });

  for (const [error, copies] of [
    ['AbortError', false],
    ['NotAllowedError', true],
  ]) {
    it(`${copies ? 'copies' : 'does nothing'} after the sheet’s ${error}`, async () => {
      setShareSheet(refuse(error));
      await game.click('share');
      expect(copied.called).to.equal(copies);
    });
  }

  for (const [how, sheet] of [
    ['is closed', refuse('AbortError')],
    ['has no Copy', async () => {}],
  ]) {
    it(`offers Copy where the sheet ${how}`, async () => {
      setShareSheet(sheet);
      await game.click('share');
      await game.click('copy');
      expect(copied.args[0][0]).to.include(LINES);
    });
  }

  it('gives the address that the page names for the game, as on a blog’s home page', async () => {
    game.element.parentElement.dataset.shareUrl = 'https://example.org/post';
    await game.click('share');
    expect(copied.args).to.deep.equal([[`${LINES}\nhttps://example.org/post`]]);
  });

  it('offers selected text where the clipboard is refused', async () => {
    copied.callsFake(refuse('NotAllowedError'));
    await game.click('share');
    const { value, selectionStart, selectionEnd } = game.focused;
    expect(value.slice(selectionStart, selectionEnd)).to.include(LINES);
  });

  it('lets the page rewrite the text, or share it itself', async () => {
    const details = [];
    game.element.addEventListener('game-share', (event) => {
      if (details.push({ ...event.detail }) > 1) event.preventDefault();
      event.detail.text = 'Ours';
    });
    await game.click('share');
    await game.click('share');
    expect(copied.args).to.deep.equal([['Ours']]);
    expect(details[0]).to.have.keys('game', 'elementId', 'text');
    expect(details[0]).to.include({ game: 'position-memory', elementId: 'q' });
  });
});

describe('the result slot', () => {
  const CHILDREN = `<b slot="result">always</b>
    <p><i slot="result" data-outcome="completed">coupon</i></p>`;
  const shown = (root) =>
    [...root.querySelectorAll('[slot=result]')]
      .filter((child) => child.checkVisibility())
      .map(({ textContent }) => textContent);

  it('shows only in a result, and a prize only for a completed run', async () => {
    const game = await PositionMemoryHarness.create('', CHILDREN);
    expect(shown(game.element)).to.be.empty;
    await game.finish(1);
    expect(shown(game.element)).to.deep.equal(['always']);
    await game.click('restart');
    expect(shown(game.element)).to.be.empty;
    await win(game);
    expect(shown(game.element)).to.deep.equal(['always', 'coupon']);
  });

  it('gives no prize for an endless run that cleared nothing', async () => {
    const game = await PositionMemoryHarness.create('mode="endless"', CHILDREN);
    await game.finish(0);
    expect(shown(game.element)).to.deep.equal(['always']);
  });

  it('works in the div form', async () => {
    const page = await render(
      `<div data-memory-game="position-memory">No script ${CHILDREN}</div>`,
    );
    const { mount } = await import('../../../src/index.ts');
    mount(page);
    await settle();
    await win(PositionMemoryHarness.within(page));
    expect(shown(page)).to.deep.equal(['always', 'coupon']);
  });

  it('leaves its keys and clicks to the page', async () => {
    const form = '<form slot="result"><input><input type="checkbox"><button>Send</button></form>';
    const game = await PositionMemoryHarness.create('', form);
    await win(game);
    const [field, box, send] = game.element.querySelector('form');
    const sent = sandbox.spy((event) => event.preventDefault());
    game.element.addEventListener('submit', sent);
    await click(field);
    await type('1 a');
    await press('Enter');
    await click(box);
    await click(send);
    await press('Space');
    expect([field.value, box.checked, sent.callCount]).to.deep.equal(['1 a', true, 3]);
    expect(game.has('result')).to.be.true;
  });
});
