import { expect } from '@open-wc/testing';
import { download, press, type } from '../../../support/harness/input.js';
import { MemoryTestHarness } from '../../../support/harness/memory-test.js';
import { reload } from '../../../support/harness/reload.js';
import { tick, warnings } from '../../../support/harness/page.js';

const lab = (attributes = '', challenge = 'number-span') =>
  MemoryTestHarness.create(`challenge="${challenge}" protocol="lab" ${attributes}`);

/** Plays a trial for each mark: + is right. */
const play = (game, marks) =>
  game.quickly(async () => {
    for (const mark of marks.match(/\S/g)) await (mark === '+' ? game.clearRounds() : game.fail());
  });

describe('protocol="lab"', () => {
  for (const [challenge, marks, span, unit, correct, product] of [
    ['number-span', '+ ++ +- -+ --', 5, 'digits', 4, 20],
    ['corsi', '+ ++ ++ +- --', 4, 'blocks', 5, 20],
  ]) {
    it(`gives ${challenge}'s span, correct trials and product, and sets no record`, async () => {
      const game = await lab('', challenge);
      await play(game, marks);
      expect(game.text('result')).to.include(`${span} ${unit}`);
      expect(game.text('result')).to.include(`Correct trials ${correct} Span × correct ${product}`);
      expect(game.text()).to.include('no clinical test');
      expect([game.has('share'), game.has('percentile')]).to.deep.equal([false, false]);
      expect(game.details('game-end')[0]).to.include({
        score: span,
        unit,
        protocol: 'lab',
        standard: false,
        outcome: 'completed',
      });
      expect(
        game
          .details('game-trial')
          .map(({ trial }) => trial)
          .join(''),
      ).to.equal('012345678');
      expect(game.details('game-end')[0]).to.include({ best: null, newBest: false });
      expect(game.text()).to.not.match(/best/i);
      expect(localStorage).to.have.length(0);
    });
  }

  it('shows and says the same after a right answer as after a wrong one', async () => {
    const [right, wrong] = [await lab('seed="a"'), await lab('seed="a"')];
    for (const [good, bad] of ['++', '+-', '++']) {
      await play(right, good);
      await play(wrong, bad);
      expect(wrong.text()).to.equal(right.text());
    }
  });

  it('overrides pace, resume, the daily result and undo, and says so once', async () => {
    const game = await lab('pace="self" resume seed="daily"');
    await play(game, '+ +');
    expect(game.details('game-start')[0]).to.include({ pace: 'timed', streak: null });
    expect(warnings.join('\n')).to.match(/^.*pace="self"\.\n.*resume\.\n.*daily result\.$/);
    expect(localStorage).to.have.length(0);
    await game.click('menu');
    expect(game.has('untimed')).to.be.false;
    for (const part of ['menu', 'back', 'leave']) await game.click(part);
    expect(game.has('undo-run')).to.be.false;
  });

  it('shows the right answer to a failed practice, three times at most', async () => {
    const game = await lab('recall="backward" seed="a"');
    for (const next of ['Practise again', 'Practise again', 'Next trial']) {
      await play(game, '-');
      const { shown, trial } = game.details('game-trial').at(-1);
      expect(game.announcement).to.include(`Right answer: ${shown.toReversed().join(', ')}.`);
      expect([trial, game.text('next'), game.text('status')]).to.eql([0, next, 'Trial Practice']);
    }
  });

  it('names the direction in its result, its file and its events', async () => {
    const game = await lab('recall="backward" seed="a" heading="Week 3"', 'corsi');
    expect(game.text()).to.include('Week 3 Corsi Blocks, backward');
    await play(game, '+ --');
    expect(game.text('result')).to.include('Corsi Blocks, backward');
    const { name } = await download(game.part('download-trials'));
    expect(name).to.equal('memory-test-corsi-backward-trials.csv');
    expect(game.details('game-trial')[0]).to.include({ recall: 'backward', seed: 'a' });
  });

  it('keeps a finished run’s trials in the tab, past Try again, a reload and Back', async () => {
    const game = await MemoryTestHarness.inShell('', 'challenge="corsi" protocol="lab"');
    await play(game, '+ +- --');
    const file = await download(game.part('download-trials'));
    for (const leave of [() => game.click('retry'), () => reload(game), () => game.click('back')]) {
      await leave();
      expect(await download(game.part('download-trials'))).to.deep.equal(file);
    }
    expect([localStorage.length, sessionStorage.length]).to.eql([0, 1]);
    game.shell.clearRecords();
    await tick(0);
    expect([game.has('download-trials'), sessionStorage.length]).to.eql([false, 0]);
  });

  it('asks before a run in progress is left, and keeps a half-typed answer', async () => {
    const isGuarded = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
    const game = await lab();
    expect(isGuarded()).to.be.false;
    await game.begin();
    await game.watch();
    await type('42');
    await game.click('back');
    expect([game.focused, game.part('answer').offsetWidth]).to.eql([game.part('stay'), 0]);
    await game.click('stay');
    expect([game.focused.value, isGuarded(), game.details('game-end')]).to.eql(['42', true, []]);
    for (const part of ['back', 'leave']) await game.click(part);
    expect([game.has('challenge'), isGuarded()]).to.eql([true, false]);
  });

  it('offers nothing of the games’ history', async () => {
    await (await MemoryTestHarness.create('challenge="grid"')).finish();
    const game = await lab();
    await game.click('menu');
    expect([game.has('download'), game.has('clear-history')]).to.eql([false, false]);
  });

  it('lists only the challenges that have it', async () => {
    const game = await MemoryTestHarness.create('protocol="lab"');
    expect(game.parts('challenge').map(({ part }) => part[1])).to.eql(['number-span', 'corsi']);
  });

  it('yields to a challenge that has none', async () => {
    const game = await lab('', 'grid');
    await game.finish();
    expect(game.details('game-end')[0]).to.include({ protocol: 'game', standard: true });
    expect(warnings.join()).to.include('"grid" has no lab procedure');
  });
});

describe('a trial', () => {
  it('is told with its times, which leave out the time under the cover', async () => {
    const game = await lab('id="span"');
    await game.begin();
    const shown = await game.watch();
    await tick(700);
    await type(`${shown[0]}`);
    await game.click('boss');
    await tick(60_000);
    await game.click('resume');
    await tick(1200);
    await type(shown.slice(1).join(''));
    await press('Enter');
    expect(game.details('game-trial')).to.deep.equal([
      {
        game: 'memory-test',
        elementId: 'span',
        series: null,
        variant: 'number-span',
        protocol: 'lab',
        recall: 'forward',
        seed: null,
        trial: 0,
        length: 3,
        shown,
        answer: shown,
        correct: true,
        firstResponseMs: 700,
        responseMs: 1900,
      },
    ]);
  });

  it('is a row of the download, with its leading zero', async () => {
    const game = await MemoryTestHarness.create('challenge="number-span" seed="2027-01-15"');
    await game.clearRounds();
    await game.begin();
    await game.watch();
    await tick(2500);
    await game.answer([0, 6, 6, 0]);
    const { name, text } = await download(game.part('download-trials'));
    expect(name).to.equal('memory-test-number-span-trials.csv');
    expect(text.split('\r\n')).to.deep.equal([
      'challenge,protocol,pace,recall,trial,length,shown,answer,correct,first_response_ms,response_ms',
      'number-span,game,timed,forward,1,3,9 4 0,9 4 0,1,0,0',
      'number-span,game,timed,forward,2,4,3 6 6 0,0 6 6 0,0,2500,2500',
      '',
    ]);
  });
});
