// Plays seeded mixtures of the options that meet each other, and checks every result against a
// plain account of what the player did.
import { expect } from '@open-wc/testing';
import { createRandom } from '../../../src/core/random.ts';
import { clearRecords } from '../../../src/index.ts';
import { deckOf } from '../../support/decks.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { NOW, clock, setTabHidden } from '../../support/harness/page.js';
import { heard, reload } from '../../support/harness/reload.js';

const DAY_MS = 86_400_000;
const PAIRS = [...'abcdef'].map((letter) => [letter, letter + letter]);

/** Clears two pairs from any point between moves. The one miss that it may make is no slip. */
async function win(game) {
  const pairOf = (card) => game.faceOf(card)[0];
  if (!game.faceUp.length) await game.flip(0);
  const first = pairOf(0);
  await game.flip(1);
  const second = pairOf(1);
  await game.player.driver.wait(1500);
  if (first === second) return game.move(2, 3);
  await game.flip(2);
  const partner = pairOf(2) === first ? 0 : 1;
  await game.move(2, partner);
  await game.move(3, 1 - partner);
}

afterEach(() => clearRecords());

describe('a mixture of options, reloads and days', () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = createRandom(`mixture ${seed}`);
    const [isDaily, resumes, isList, hasSeries] = [0, 0, 0, 0].map(() => !!random(2));
    const isTeams = !random(4);
    const attributes = [
      isDaily && 'seed="daily"',
      resumes && 'resume',
      hasSeries && 'series="s"',
      isTeams && 'players="2"',
    ]
      .filter(Boolean)
      .join(' ');

    it(`${seed}: <memory-match ${attributes}> with ${isList ? 6 : 2} pairs`, async () => {
      const deck = deckOf(PAIRS.slice(0, isList ? 6 : 2));
      const game = await MemoryMatchHarness.create(
        `pairs="2" ${attributes}`,
        `${deck}<b slot="result" hidden data-outcome="completed">won</b>`,
      );
      const hasResults = isDaily && !isTeams;
      const hasSets = isList && !isDaily;
      const played = new Set();
      let [day, tries, learned] = [0, 0, 0];
      const streak = (last = played.has(day) ? day : day - 1) =>
        played.has(last) ? 1 + streak(last - 1) : 0;
      const visitAgain = async () => {
        await reload(game);
        if (!resumes) learned = 0;
      };

      await game.quickly(async () => {
        for (let step = 0; step < 7; step++) {
          if (random(2)) {
            const days = random(3);
            if (days) tries = 0;
            await setTabHidden(true);
            clock.setSystemTime(NOW + (day += days) * DAY_MS + step * 60_000);
            await setTabHidden(false);
            await visitAgain();
            expect(game.has('result'), 'today’s result').to.equal(played.has(day));
          }
          const isPractice = isDaily && (isTeams || played.has(day));
          if (game.has('result')) await game.click(game.has('next') ? 'next' : 'restart');
          tries++;
          if (!isPractice && random(2)) {
            await game.flip(0);
            await visitAgain();
            expect(game.has('continue')).to.equal(resumes);
            if (resumes) await game.click('continue');
            else tries++;
          }
          await win(game);
          if (hasResults) played.add(day);
          learned = (learned % 6) + 2;

          const isFirstTry = !isDaily || (!isPractice && tries === 1);
          expect(heard('game-end').at(-1), `step ${step}`).to.include({
            outcome: 'completed',
            stars: !isTeams && isFirstTry ? 3 : null,
            try: isDaily && !isPractice ? tries : null,
            practice: isDaily ? isPractice : null,
            streak: isDaily ? streak() : null,
            ...(hasSets && { deckDone: learned / 6 }),
          });
          const isWon = !isPractice && (!hasSets || learned === 6);
          expect(game.element.querySelector('b').checkVisibility(), 'the message').to.equal(isWon);
          if (isTeams) expect(game.text('result')).to.include(`/${hasSets ? learned : 2} Pairs`);
        }
      });
      expect(heard('game-end')).to.have.length(7);
    });
  }
});
