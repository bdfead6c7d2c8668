import { expect } from '@open-wc/testing';
import { Clock } from '../../../src/run/clock.ts';
import { clock, sandbox } from '../../support/harness/page.js';

/** Readings of `performance.now()` for which adding the shortfall rounds to under the deadline. */
const READINGS = [
  { pausedAt: 8225.4, resumedAt: 12105.4, setAt: 28384.3, firedAt: 29634.1 },
  { pausedAt: 2051.1, resumedAt: 4003.6, setAt: 7881.3, firedAt: 9131 },
  { pausedAt: 2050.7, resumedAt: 6511.7, setAt: 14377.6, firedAt: 15627.2 },
];

describe('an alarm whose timeout fires early', () => {
  // A reducer would refuse the action as not yet due, and nothing would ask again.
  for (const { pausedAt, resumedAt, setAt, firedAt } of READINGS) {
    it(`finds the clock at its deadline, when set at ${setAt} ms`, () => {
      let reading = 0;
      sandbox.replace(window, 'performance', { now: () => reading });
      const active = new Clock();
      active.running = true;
      reading = pausedAt;
      active.running = false;
      reading = resumedAt;
      active.running = true;

      reading = setAt;
      const deadline = active.now() + 1250;
      let rangAt;
      active.setAlarm(() => (rangAt = active.now()), deadline);
      reading = firedAt;
      clock.tick(1250);
      expect(rangAt).to.equal(deadline);
    });
  }
});
