import { expect } from '@open-wc/testing';
import { replay } from '../../../src/replay.ts';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { MemoryTestHarness } from '../../support/harness/memory-test.js';
import { events, nextPaint, render, sandbox, stored, tick } from '../../support/harness/page.js';
import { PositionMemoryHarness } from '../../support/harness/position-memory.js';

const AT_START = {
  elementId: null,
  series: null,
  try: null,
  seed: null,
  pace: null,
  recall: null,
  standard: true,
  outcome: null,
  score: 0,
  progress: 0,
  mistakes: 0,
  moves: null,
  slips: null,
  durationMs: 0,
  best: null,
  newBest: false,
  stars: null,
  streak: null,
  practice: null,
  deckDone: null,
  run: null,
  protocol: null,
};

/** Each step is an event's type, and what its detail changes in the one before. */
function expectStory(game, steps) {
  let detail = AT_START;
  const expected = steps.map(([type, changes]) => [type, (detail = { ...detail, ...changes })]);
  const told = events.filter(({ type }) => !/view|trial/.test(type));
  for (const [index, { detail }] of told.entries()) {
    const { run, variant, outcome, score, stars, moves, durationMs } = detail;
    if (!['completed', 'failed'].includes(outcome)) continue;
    const deck = ['x', 'y'].map((face) => [face, face]);
    expect(replay(run, { deck })).to.include({ variant, outcome, score, stars, moves, durationMs });
    expected[index][1].run = run;
  }
  expect(told.map(({ type, detail }) => [type, detail])).to.deep.equal(expected);
  expect(game.eventTypes).to.have.length(steps.length);
}

describe('the events of a run', () => {
  it('tell of Position Memory', async () => {
    const game = await PositionMemoryHarness.create('id="quiz"');
    await tick(9000);
    await game.click('count-down');
    await tick(1500);
    await game.finish(1);
    const about = {
      game: 'position-memory',
      elementId: 'quiz',
      variant: 'classic',
      unit: 'points',
    };
    expectStory(game, [
      ['game-start', about],
      ['game-progress', { progress: 1, score: 200, durationMs: 1500 }],
      ['game-mistake', { mistakes: 1 }],
      ['game-mistake', { mistakes: 2 }],
      ['game-end', { outcome: 'failed', best: 200, newBest: true }],
    ]);
  });

  it('tell of Memory Match', async () => {
    const game = await MemoryMatchHarness.create('seed="b"', '<ul slot="deck"><li>x<li>y</ul>');
    const faces = await game.survey();
    localStorage.clear();
    game.element.restart();
    events.length = 0;
    await game.move(faces.indexOf('x'), faces.indexOf('y'));
    await game.clear(faces);
    const about = { game: 'memory-match', variant: 'deck', seed: 'b', pace: 'timed', unit: 'ms' };
    expectStory(game, [
      ['game-start', { ...about, standard: false, score: null, moves: 0, slips: 0, deckDone: 0 }],
      ['game-mistake', { mistakes: 1, moves: 1 }],
      ['game-progress', { progress: 1, moves: 2, durationMs: 1800, deckDone: 0.5 }],
      ['game-progress', { progress: 2, moves: 3, durationMs: 2100, score: 2100, deckDone: 1 }],
      ['game-end', { outcome: 'completed', best: 2100, newBest: true, stars: 3 }],
    ]);
  });

  it('tell of Memory Test', async () => {
    const game = await MemoryTestHarness.create('challenge="number-span"');
    await game.finish(1);
    await game.click('retry');
    await tick(40);
    await game.click('back');
    const about = {
      game: 'memory-test',
      variant: 'number-span',
      pace: 'timed',
      recall: 'forward',
      protocol: 'game',
    };
    expectStory(game, [
      ['game-start', { ...about, unit: 'digits' }],
      ['game-progress', { progress: 1, score: 3, durationMs: 3100 }],
      ['game-mistake', { mistakes: 1, durationMs: 6900 }],
      ['game-end', { outcome: 'completed', best: 3, newBest: true }],
      ['game-start', { ...AT_START, ...about, best: 3 }],
      ['game-end', { outcome: 'abandoned', durationMs: 40 }],
    ]);
  });

  it('call a first or better score a new best, and not a tie', async () => {
    const game = await MemoryTestHarness.create('challenge="sequence"');
    for (const rounds of [0, 0, 2, 2, 1]) {
      game.element.restart();
      await game.finish(rounds);
    }
    const ends = game.details('game-end').map(({ best, newBest }) => `${best} ${newBest}`);
    expect(ends).to.deep.equal(['0 true', '0 false', '2 true', '2 false', '2 false']);
  });

  it('do not end a run that never began, is over, or was removed', async () => {
    const game = await PositionMemoryHarness.create();
    const ended = sandbox.spy();
    game.element.addEventListener('game-end', ended);
    game.element.restart();
    await game.finish();
    game.element.restart();
    await game.hide();
    game.element.remove();
    await tick(60_000);
    expect(ended.callCount).to.equal(1);
  });
});

describe('game-view', () => {
  it('fires once, when the game first comes into view', async () => {
    const page = await render('<div style="height:200vh"></div><memory-test></memory-test>');
    const game = MemoryTestHarness.within(page);
    await nextPaint();
    expect(events).to.be.empty;
    page.firstChild.remove();
    await nextPaint();
    page.append(game.element);
    await nextPaint();
    expect(game.details('game-view')).to.have.length(1);
    expect(game.details('game-view')[0])
      .to.have.keys('game', 'variant', 'unit', ...Object.keys(AT_START))
      .and.include({ game: 'memory-test', variant: null, score: null, durationMs: null });
  });
});

describe('listeners', () => {
  it('hear an event once on the game, its shell and the document, out of a shadow root', async () => {
    const root = (await render('')).attachShadow({ mode: 'open' });
    root.innerHTML = '<game-shell><p><position-memory></position-memory></p></game-shell>';
    const game = PositionMemoryHarness.within(root);
    const heard = sandbox.spy();
    for (const node of [game.element, game.shell]) node.addEventListener('game-start', heard);
    await nextPaint();
    await game.hide();
    expect(heard.thisValues).to.have.ordered.members([game.element, game.shell]);
    expect(game.eventTypes).to.deep.equal(['game-start']);
  });

  it('find the record stored and the result drawn by game-end', async () => {
    const game = await PositionMemoryHarness.create();
    const look = sandbox.spy(() => [stored('position_memory_best'), game.has('result')]);
    game.element.addEventListener('game-end', look);
    await game.finish(1);
    expect(look.returnValues).to.deep.equal([[{ classic: 200 }, true]]);
  });

  it('harm nothing by throwing', async () => {
    const game = await PositionMemoryHarness.create();
    // From another window, whose uncaught errors the test framework does not take for failures.
    const { contentWindow } = (await render('<iframe></iframe>')).firstChild;
    contentWindow.onerror = sandbox.stub().returns(true);
    game.element.addEventListener('game-mistake', new contentWindow.Function('throw new Error()'));
    await game.finish(1);
    expect(contentWindow.onerror.callCount).to.equal(2);
    expect(game.details('game-end')[0].score).to.equal(200);
  });

  it('restart only after the current action’s events', async () => {
    const game = await MemoryTestHarness.create('challenge="grid"');
    game.element.addEventListener('game-mistake', () => game.element.restart());
    await game.finish(1);
    expect(game.details('game-end')).to.have.length(1);
    expect(game.details('game-end')[0]).to.include({ outcome: 'completed', score: 3, best: 3 });
    expect(game.has('start')).to.be.true;
  });

  it('can restart from the game-end of an abandoned run', async () => {
    const game = await MemoryMatchHarness.create();
    game.element.addEventListener('game-end', () => game.element.restart());
    await game.flip(0);
    await game.click('difficulty hard');
    expect(game.eventTypes).to.deep.equal(['game-start', 'game-end']);
    expect(game.parts('card')).to.have.length(36);
  });

  it('can change an option from game-end', async () => {
    const game = await MemoryMatchHarness.create();
    game.element.addEventListener('game-end', () => (game.element.difficulty = 'hard'));
    await game.flip(0);
    await game.set({ difficulty: 'medium' });
    expect(game.parts('card')).to.have.length(36);
  });
});
