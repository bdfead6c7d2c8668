import { expect } from 'chai';
import { eventsBetween } from '../../src/run/events.ts';
import { isPlaying } from '../../src/core/game.ts';

function freeze(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/** Plays a game's rules with no element. States are frozen, so a reducer that mutates throws. */
export class Table {
  now = 0;
  events = [];

  constructor(rules, setup, entropy = 'entropy') {
    this.rules = rules;
    this.state = freeze(rules.deal({ setup, entropy }));
  }

  get report() {
    const { fields, conditions, ...report } = this.rules.report(this.state);
    return { ...report, ...conditions, ...fields };
  }

  act(...actions) {
    for (const action of actions) {
      const before = this.state;
      this.state = freeze(this.rules.reduce(before, { ...action, at: this.now }));
      this.events.push(...eventsBetween(before, this.state));
    }
    return this;
  }

  /** Lets time pass, and plays the timers that fall due. */
  wait(ms) {
    const end = this.now + ms;
    for (let due; (due = this.rules.timer?.(this.state))?.at <= end;) {
      this.now = Math.max(this.now, due.at);
      const before = this.state;
      if (this.act(due.action).state === before) throw new Error('A due timer changed nothing.');
    }
    this.now = end;
    return this;
  }

  /** Deals again as the runtime does. */
  restart(entropy = 'other entropy', { setup = this.state.setup, isNext = false } = {}) {
    if (isPlaying(this.state)) this.events.push('game-end');
    const carried = this.rules.carry?.(this.state, setup, isNext);
    this.state = freeze(this.rules.deal({ setup, entropy, carried }));
    this.now = 0;
    return this;
  }

  expectIgnored(...actions) {
    const { state } = this;
    for (const action of actions) {
      expect(this.act(action).state, JSON.stringify(action)).to.equal(state);
    }
  }

  /** Abandons the run, then checks that each started run ended once, with its events inside it. */
  expectOneEndPerRun() {
    const story = this.restart().events.join(' ').replaceAll('game-', '');
    expect(story).to.match(/^(start( progress| mistake)* end ?)*$/);
  }

  expectPlainJson() {
    expect(JSON.parse(JSON.stringify(this.state))).to.deep.equal(this.state);
  }
}
