import { expect } from '@open-wc/testing';
import { findResultCodes } from '../../../../src/games/memory-test/practical/result-code.ts';
import { download, press, type } from '../../../support/harness/input.js';
import { MemoryTestHarness } from '../../../support/harness/memory-test.js';
import { sandbox, settle, tick, warnings } from '../../../support/harness/page.js';
import { heard, reload } from '../../../support/harness/reload.js';

const sitting = (tasks, attributes = '', shell = '') =>
  MemoryTestHarness.inShell(shell, `protocol="lab" tasks="${tasks}" series="w3" ${attributes}`);

async function enter(game, code) {
  game.part('participant').value = code;
  await game.quickly(() => game.click('submit'));
}

const clickEach = (game, ...parts) =>
  game.quickly(async () => {
    for (const part of parts) await game.click(part);
  });

/** Plays a trial for each mark: + is right. A bar goes on to the next task. */
const play = (game, marks) =>
  game.quickly(async () => {
    for (const mark of marks.match(/\S/g)) {
      await (mark === '|' ? game.click('next') : mark === '+' ? game.clearRounds() : game.fail());
    }
  });

const resultIn = (text) => findResultCodes(text).results[0];
const everythingStored = () => JSON.stringify([localStorage, sessionStorage]);

describe('a sitting', () => {
  it('takes a code, then the tasks in turn, and ends in a result code and one file', async () => {
    const game = await sitting('corsi number-span-backward', 'seed="=a"');
    await game.click('participant');
    await type('Ann Lee');
    await press('Enter');
    expect(game.announcement).to.include('with no spaces');
    game.part('participant').select();
    await type('p07');
    await press('Enter');
    expect(game.text()).to.include('Corsi Blocks, forward').and.include('Task 1/2');
    await play(game, '+ +- -- |');
    expect(game.text()).to.include('Task 2/2').and.include('Answer last to first.');
    await play(game, '-+ ++ +- --');

    const code = game.text('result-code');
    expect(resultIn(code)).to.deep.include({
      participant: 'p07',
      attempt: 1,
      scores: {
        corsi: { span: 2, correctTrials: 1 },
        'number-span-backward': { span: 4, correctTrials: 3 },
      },
    });
    expect(game.text('result')).to.include('Number Span, backward 4 digits');
    const { name, text } = await download(game.part('download-trials'));
    const [header, first, ...rest] = text.trim().split('\r\n');
    expect([name, rest.length]).to.eql(['memory-test-p07-attempt-1.csv', 12]);
    expect(header).to.match(/^participant,attempt,date,series,seed,task,.*,result_code$/);
    expect(first).to.match(/^p07,1,2027-01-15 10:00:00,w3,'=a,corsi,corsi,lab,timed,forward,0,2,/);
    expect(heard('game-trial').at(-1)).to.include({
      participant: 'p07',
      attempt: 1,
      series: 'w3',
      recall: 'backward',
    });
    const ends = heard('game-end');
    expect(ends.map(({ variant, score }) => `${variant} ${score}`)).to.eql([
      'corsi 2',
      'number-span 4',
    ]);
    expect(JSON.stringify([heard('game-start'), ends])).to.not.match(/p07/i);

    const copied = sandbox.stub(navigator.clipboard, 'writeText').resolves();
    await clickEach(game, 'copy');
    expect(copied.args).to.eql([[code]]);
    expect((await reload(game)).text('result-code')).to.equal(code);
  });

  it('goes on at the next trial after any reload or restart, and shows no sequence twice', async () => {
    const game = await sitting('number-span corsi', 'seed="a"');
    await enter(game, '7');
    await play(game, '+ +');
    await game.quickly(() => game.begin());
    const unanswered = await game.watch();
    await reload(game);
    await play(game, '-');
    game.element.restart();
    await settle();
    await play(game, '--');
    await reload(game);
    await play(game, '-');
    await reload(game);
    await play(game, '+ --');
    const trials = heard('game-trial');
    expect(trials.map(({ trial }) => trial).join('')).to.equal('012340012');
    expect(trials[2].shown).to.not.eql(unanswered);
    const { text } = await download(game.part('download-trials'));
    expect(text.trim().split('\n')).to.have.length(trials.length + 1);
  });

  it('numbers a retake and keeps the first attempt, on a computer that is shared', async () => {
    const game = await sitting('corsi');
    await enter(game, 'A1');
    await play(game, '+ --');
    const first = game.text('result-code');
    await clickEach(game, 'next-participant', 'stay');
    expect(game.text('result-code')).to.equal(first);
    await clickEach(game, 'next-participant', 'leave');
    expect((await reload(game)).text()).to.not.include('A1');

    await enter(game, 'B2');
    await play(game, '+ -');
    await clickEach(game, 'menu', 'next-participant', 'leave');
    await enter(game, 'a1');
    await play(game, '+ +- --');
    expect(resultIn(game.text('result-code'))).to.include({ participant: 'A1', attempt: 2 });
    await clickEach(game, 'retry', 'menu');
    expect(game.text()).to.include('A1 · Attempt 3').and.include(first);

    await clickEach(game, 'next-participant', 'leave');
    await enter(game, 'B2');
    await play(game, '-');
    expect(resultIn(game.text('result-code'))).to.include({ participant: 'B2', attempt: 1 });
  });

  it('follows what another tab has played', async () => {
    const [here, there] = [await sitting('corsi'), await sitting('corsi')];
    await enter(here, 'A1');
    await play(here, '+ -');
    dispatchEvent(new StorageEvent('storage'));
    await settle();
    await play(there, '-');
    dispatchEvent(new StorageEvent('storage'));
    await settle();
    expect(here.text('result-code')).to.equal(there.text('result-code'));
    expect(heard('game-trial').map(({ trial }) => trial)).to.eql([0, 1, 2]);
  });

  it('stores the code only once the shell allows it, and clears it with the records', async () => {
    const game = await sitting('corsi', '', 'storage="none"');
    await enter(game, 'HERON');
    await play(game, '+ +');
    expect(everythingStored()).to.not.include('HERON');
    game.shell.storage = 'local';
    await tick(0);
    await play(game, '- --');
    expect(everythingStored()).to.include('HERON');
    expect(heard('game-trial').map(({ trial }) => trial)).to.eql([0, 1, 2, 3, 4]);
    game.shell.clearRecords();
    await settle();
    expect([everythingStored(), game.has('participant')]).to.eql(['[{},{}]', true]);
  });

  it('orders its tasks by the code, where they are balanced', async () => {
    const game = await sitting('corsi corsi number-span', 'order="balanced"');
    await enter(game, 'P1');
    expect(game.text()).to.include('Number Span, forward').and.include('Task 1/2');
    await clickEach(game, 'menu', 'next-participant', 'leave');
    await enter(game, 'P3');
    expect(game.text('heading')).to.equal('Corsi Blocks, forward');
  });

  it('needs the lab procedure, and says so', async () => {
    const game = await MemoryTestHarness.create('tasks="corsi"');
    expect([game.has('participant'), game.has('challenge')]).to.eql([false, true]);
    expect(warnings.join()).to.include('tasks has no effect without protocol="lab"');
  });
});
