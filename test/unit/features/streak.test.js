import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { dayAt, standing, withDay } from '../../../src/features/daily/standing.ts';
import { DAY_MS } from '../../../src/core/days.ts';
import { STREAKS } from '../../../src/features/daily/streak.ts';
import { forAll, times } from '../../support/properties.js';

const FIRST = 20_800;
const HOUR_MS = 3_600_000;

const at = (day, hour = 12, zone = 0) => ({
  at: (FIRST + day) * DAY_MS + hour * HOUR_MS - zone * 60_000,
  zone,
});
/** Through JSON each time, as between visits. */
const play = (streak, moment) =>
  STREAKS.clean(
    JSON.parse(JSON.stringify([withDay(streak, 'game/easy', dayAt(moment), moment)])),
  )[0];
const playAll = (moments) => moments.reduce(play, undefined);

const zone = fc.integer({ min: -48, max: 56 }).map((quarters) => 15 * quarters);
const hour = fc.nat(23);

describe('a streak', () => {
  it('agrees with counting the days one by one', () => {
    forAll([fc.array(fc.boolean(), { minLength: 7, maxLength: 60 })], (days) => {
      const streak = playAll(days.flatMap((isPlayed, day) => (isPlayed ? at(day) : [])));
      const marks = days.map(Number).join('');
      expect(standing(streak, at(days.length - 1))).to.deep.equal({
        streak: marks.match(/(1*)0?$/)[1].length,
        longest: Math.max(...marks.split('0').map((run) => run.length)),
        played: days.filter(Boolean).length,
        week: days.slice(-7),
      });
    });
  });

  it('has no upper limit, and takes no more room as it grows', () => {
    const streak = playAll(times(4000, (day) => at(day)));
    expect(standing(streak, at(4000)).streak).to.equal(4000);
    expect(streak.days).to.have.length(1);
  });

  it('survives any journey by a player who comes back within 24 hours', () => {
    const visit = fc.tuple(fc.integer({ min: 1, max: 24 }), zone);
    forAll(
      [fc.array(visit, { minLength: 1, maxLength: 30 })],
      (visits) => {
        let [time, streak] = [at(0).at, undefined];
        const days = new Set();
        for (const [hours, zone] of visits) {
          const moment = { at: (time += hours * HOUR_MS), zone };
          expect(standing(streak, moment).streak).to.equal(days.size);
          streak = play(streak, moment);
          days.add(dayAt(moment));
          expect(standing(streak, moment).streak).to.equal(days.size);
        }
      },
      1000,
    );
  });

  it('survives any zones for a player who has a result on each local date', () => {
    forAll([fc.array(fc.tuple(hour, zone), { minLength: 1 })], (visits) => {
      const moments = visits.map((visit, day) => at(day, ...visit));
      expect(standing(playAll(moments), moments.at(-1)).streak).to.equal(visits.length);
    });
  });

  it('ends where a day was missed by the clocks at both ends of a journey', () => {
    const streak = playAll([at(0), at(1), at(3, 12, 120)]);
    expect(standing(streak, at(3, 12, 120))).to.include({ streak: 1, longest: 2 });
  });

  it('survives a clock that is wrong for a visit, in either direction', () => {
    const error = fc.integer({ min: -900, max: 900 });
    forAll([fc.integer({ min: 1, max: 20 }), error], (length, error) => {
      const before = playAll(times(length, (day) => at(day)));
      const wrong = at(length - 1 + error);
      if (error < 0) expect(standing(before, wrong).streak).to.equal(length);
      const after = play(play(before, wrong), at(length));
      expect(standing(after, at(length)).streak).to.be.at.least(length + 1);
    });
  });

  it('merges to every day of both copies', () => {
    const days = fc.uniqueArray(fc.nat(20), { minLength: 1 });
    forAll([days, days], (a, b) => {
      const [first, second, both] = [a, b, [...a, ...b]].map((some) =>
        playAll(some.map((day) => at(day))),
      );
      expect(STREAKS.merge([first], [second])[0].days).to.deep.equal(both.days);
    });
  });

  it('loses only the damaged part of its row', () => {
    const row = {
      key: 'game/easy',
      at: 5,
      zone: 'east',
      days: [null, [FIRST, 3], [1e99, 1], ['7', 1]],
    };
    expect(standing(STREAKS.clean([row])[0], at(3))).to.include({ streak: 3, played: 3 });
  });
});
