// Everything around the games' plain runs, in real time, so each step waits for what a player
// would see.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { PAIRS } from '../support/decks.js';
import { useEngine } from '../support/engine-pages.js';
import { gameOn, recordedEvents } from '../support/play.js';
import { indexesOf } from '../support/players/game.js';
import { playMemoryMatch } from '../support/players/memory-match.js';
import { failAfter, playLabTrials, playRound } from '../support/players/memory-test.js';
import { clearRound } from '../support/players/position-memory.js';
import { tone } from '../support/recordings.js';

const [SCRIPT, LOADER] = ['/memory-games.min.js', '/lazy/memory-games.js'];
const DELIVERIES = [
  ['Firefox', SCRIPT],
  ['Firefox', LOADER],
  ['WebKit', SCRIPT],
  ['WebKit', LOADER],
  ['Chromium', LOADER],
];
const PRIZE = '<p slot="result" data-outcome="completed" hidden>Your coupon</p>';

const tableOf = (count, more = () => '') =>
  `<table slot="deck">${PAIRS.slice(0, count)
    .map(([word, other]) => `<tr><td>${word}<td lang="es">${other}${more(word)}`)
    .join('')}</table>`;

/** Runs in the page: notes what would leave it, since a test machine cannot hear or open it. */
function watchOutput() {
  Object.assign(window, { heard: [], dataLayer: [], trials: [] });
  addEventListener('game-trial', ({ detail }) => window.trials.push(detail.correct));
  const note = ({ prototype }, method, what) => {
    const original = prototype[method];
    prototype[method] = function (...values) {
      window.heard.push(what);
      return original.apply(this, values);
    };
  };
  note(OscillatorNode, 'start', 'tone');
  note(HTMLMediaElement, 'play', 'recording');
  HTMLAnchorElement.prototype.click = function () {
    window.saved = decodeURIComponent(this.href.replace(/^.*?,/, ''));
  };
}

/** Runs in the page. A test machine has no voices, and a real utterance takes only a real one. */
function installVoices() {
  const speechSynthesis = {
    getVoices: () => ['en-GB', 'es-ES'].map((lang) => ({ lang, localService: true })),
    speak: ({ text, voice }) => window.heard.push(`${voice.lang} ${text}`),
    cancel() {},
  };
  Object.defineProperty(window, 'speechSynthesis', { value: speechSynthesis });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}

const SITE = {
  routes: {
    '/site.css': '.box { width: 740px; height: 330px } .screens { height: 400vh }',
    '/ring.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>',
    '/word.wav': (_, response) =>
      response
        .writeHead(200, { 'content-type': 'audio/wav' })
        .end(Buffer.from(tone(440).split(',')[1], 'base64')),
  },
  allows: "media-src 'self'; style-src 'self'; img-src 'self'",
  head: '<link rel="stylesheet" href="/site.css">',
  first: watchOutput,
};

const textOf = async (game, part) => (await game.waitFor(part)).text;
const win = (game) => playMemoryMatch(game, { pairs: PAIRS }).then(() => game.waitFor('result'));
const count = async (game, part) => (await game.parts(part)).length;

/** Clicks each part in turn, once it shows. */
async function choose(game, ...parts) {
  for (const part of parts) {
    await game.waitFor(part);
    await game.click(part);
  }
}

async function becomes(game, read, expected) {
  let found;
  const isThere = async () => isDeepStrictEqual((found = await read()), expected);
  await game.until('it is as expected', isThere).catch((error) => {
    assert.deepEqual(found, expected);
    throw error;
  });
}

for (const [name, script] of DELIVERIES) {
  describe(`${name} with ${script === LOADER ? 'the loader' : 'the single script'}`, () => {
    const tab = useEngine(name, { script, ...SITE });
    const inPage = (run, value) => tab.driver.evaluate(run, value);

    async function readyGame(tag) {
      const game = gameOn(tab.driver, tag);
      await game.ready();
      return game;
    }

    async function open(tag, attributes = '', children = '', root) {
      await tab.open(`<${tag} ${attributes}>${children}</${tag}>`, root);
      return readyGame(tag);
    }

    const reload = (game) => tab.reload().then(game.ready);
    const heard = () => inPage(() => [...new Set(window.heard)]);
    const ends = async () =>
      (await recordedEvents(tab.driver, 'game-end')).map(({ detail }) => detail);
    const storedKeys = () => inPage(() => Object.keys(localStorage));
    const isShown = (selector) =>
      inPage((selector) => !!document.querySelector(selector).offsetHeight, selector);
    const setOptions = (options) =>
      inPage((all) => void Object.assign(document.querySelector('memory-match'), all), options);
    const allow = (what) =>
      inPage((what) => (document.documentElement.dataset.gameConsent = what), what);

    it('turns sound on in the menu, undoes a restart, and resumes after a reload', async () => {
      const game = await open('position-memory', 'resume');
      await choose(game, 'menu');
      await game.waitFor('menu-panel');
      assert.deepEqual(await heard(), []);
      await choose(game, 'sound');
      await tab.driver.press('Escape');
      await clearRound(game);
      assert.deepEqual(await heard(), ['tone']);

      await choose(game, 'restart', 'undo-run');
      await reload(game);
      await choose(game, 'continue');
      await clearRound(game);
      const events = await recordedEvents(tab.driver, 'game-start', 'game-progress');
      assert.deepEqual(
        events.map(({ type, detail }) => [type, detail.score]),
        [['game-progress', 400]],
      );
    });

    it('fits its box, and fills the screen', async () => {
      await tab.open('<div class="box"><memory-match fit></memory-match></div>');
      const game = await readyGame('memory-match');
      const sizeAndOverflow = () =>
        inPage(() => {
          const { shadowRoot } = document.querySelector('memory-match');
          const { offsetWidth, offsetHeight } = shadowRoot.querySelector('[part="frame"]');
          const stage = shadowRoot.querySelector('.stage');
          return [offsetWidth, offsetHeight, stage.scrollHeight - stage.clientHeight];
        });
      await becomes(game, sizeAndOverflow, [740, 330, 0]);
      await choose(game, 'menu', 'fullscreen');
      await becomes(game, () => inPage(() => !!document.fullscreenElement), true);
      await game.until('it fills the screen', async () =>
        isDeepStrictEqual(
          await sizeAndOverflow(),
          await inPage(() => [innerWidth, innerHeight, 0]),
        ),
      );
      await choose(game, 'menu', 'fullscreen');
      await becomes(game, sizeAndOverflow, [740, 330, 0]);
    });

    it('starts with sound and a heading, gives stars, and leads to the next board', async () => {
      const game = await open('memory-match', 'sound heading="Monday" pace="self"');
      assert.equal(await textOf(game, 'heading'), 'Monday');
      await win(game);
      assert.deepEqual(await heard(), ['tone']);
      await game.waitFor('stars');
      await choose(game, 'next');
      await becomes(game, () => count(game, 'card'), 24);
    });

    it('ends a daily with the page’s message and Share, and keeps it once allowed', async () => {
      const root = 'lang="en" data-game-consent=""';
      const game = await open('memory-match', 'seed="daily"', tableOf(2) + PRIZE, root);
      assert.equal(await isShown('p'), false);
      await win(game);
      assert.equal(await isShown('p'), true);

      await inPage(() =>
        addEventListener('game-share', ({ detail }) => (window.shared = detail.text)),
      );
      await choose(game, 'share');
      assert.match(await inPage(() => window.shared), /^Memory Match\n.*🔥.*\nhttp:/s);
      await game.until('the text is copied, or offered', () =>
        inPage(() => {
          const { shadowRoot } = document.querySelector('memory-match');
          const isOffered = shadowRoot.querySelector('textarea')?.value === window.shared;
          return (
            isOffered || /copied/i.test(shadowRoot.querySelector('[part~="share"]').textContent)
          );
        }),
      );

      assert.deepEqual(await storedKeys(), []);
      await allow('storage');
      await game.until('the streak is stored', async () =>
        (await storedKeys()).includes('memory_daily_streaks'),
      );
      await reload(game);
      await allow('storage');
      await game.waitFor('result');
      assert.equal(await textOf(game, 'streak'), '1');

      await choose(game, 'restart');
      await game.waitFor('card');
      await win(game);
      const [{ streak, practice }] = await ends();
      assert.deepEqual({ streak, practice }, { streak: 1, practice: true });

      await inPage(() => window.MemoryGames.clearRecords());
      assert.deepEqual(await storedKeys(), []);
    });

    it('plays recordings and notes in two halves, and keeps its place in the list', async () => {
      const more = (word) => `<audio src="/word.wav"></audio><td>About the ${word}.`;
      const game = await open('memory-match', 'sides notes resume pairs="2"', tableOf(3, more));
      await game.waitFor('card second');
      const halves = await game.parts('card');
      const [firsts, seconds] = ['first', 'second'].map((half) => indexesOf(halves, half));
      async function move(first, second) {
        await game.click('card', first);
        await game.click('card', second);
        await becomes(game, () => count(game, 'card face-up'), 0);
        return count(game, 'card matched');
      }
      if (!(await move(firsts[0], seconds[0]))) await move(firsts[0], seconds.reverse()[0]);
      assert.match(await textOf(game, 'pair-note'), /About the \w+\./);
      assert.ok((await heard()).includes('recording'));
      await move(firsts[1], seconds[1]);
      await choose(game, 'next');
      await game.waitFor('card');
      assert.deepEqual(
        (await ends()).map(({ deckDone }) => deckDone),
        [2 / 3],
      );
      await reload(game);
      await game.waitFor('card');
      assert.match(await textOf(game, 'frame'), /\b2 of 3\b/);
    });

    it('keeps a card silent whose language has no voice, and says so', async () => {
      const deck = '<ul slot="deck" lang="tlh"><li>targh<li>vIghro</ul>';
      const game = await open('memory-match', 'speak', deck);
      await choose(game, 'card');
      const problems = await game.until('it warns', async () => {
        const taken = await tab.takeProblems();
        return taken.length && taken;
      });
      assert.match(problems.join('\n'), /^.*no voice for lang="tlh".*$/);
      await game.waitFor('card face-up');
    });

    it('takes a spoken picture deck, the daily and resume from a script, after it is drawn', async () => {
      const game = await open('memory-match');
      await inPage(installVoices);
      const deck = [
        [{ src: '/ring.svg', alt: 'dog' }, 'perro'],
        ['cat', { text: 'gato', lang: 'es' }],
      ];
      await setOptions({ deck, speak: true });
      await becomes(game, () => count(game, 'card'), 4);
      await setOptions({ seed: 'daily', resume: true });
      const month = new Date().toLocaleString('en', { month: 'short' });
      await game.until('it has the date', async () =>
        (await textOf(game, 'frame')).includes(month),
      );
      await game.ready();
      await win(game);
      const spoken = (await heard()).filter((sound) => sound !== 'tone');
      assert.deepEqual(spoken.sort(), ['en-GB cat', 'en-GB perro', 'es-ES gato']);
      assert.equal(await textOf(game, 'streak'), '1');
      assert.ok((await storedKeys()).includes('memory_daily_recent'));
    });

    it('takes a deck that is added later, and teams from the menu', async () => {
      const game = await open('memory-match');
      await inPage((deck) => (document.querySelector('memory-match').innerHTML = deck), tableOf(2));
      await becomes(game, () => count(game, 'card'), 4);
      await choose(game, 'menu');
      await game.waitFor('menu-panel');
      const buttons = await game.parts('button');
      await game.click(
        'button',
        buttons.findIndex(({ text }) => text === '3'),
      );
      await tab.driver.press('Escape');
      await becomes(game, () => count(game, 'player'), 3);
    });

    it('lets two teams play a div to the end, and tells a tracker only once allowed', async () => {
      await tab.open(
        `<div data-memory-game="memory-match" data-players="Red, Blue" data-analytics="gtm">
          ${tableOf(3)}${PRIZE}</div>`,
        'lang="en" data-game-consent=""',
      );
      const game = await readyGame('memory-match');
      const tracked = () => inPage(() => window.dataLayer.map(({ event }) => event));
      assert.match(await textOf(game, 'player active'), /^Red/);
      await choose(game, 'card', 'restart');
      await allow('analytics');
      await becomes(game, () => count(game, 'face'), 0);
      await win(game);
      assert.match(await textOf(game, 'result'), /Winner: (Red|Blue)/);
      assert.equal(await isShown('p'), true);
      await becomes(game, tracked, ['game_start', 'game_end']);
    });

    it('covers its box, and the page, as soon as it is drawn', async () => {
      const game = await open('position-memory');
      await choose(game, 'boss', 'resume');
      await becomes(game, () => count(game, 'cover'), 0);

      await tab.open('<game-shell boss-key="page"><memory-test></memory-test></game-shell>');
      const inShell = await readyGame('memory-test');
      const isCovered = () =>
        inPage(
          () => !!document.querySelector('game-shell').shadowRoot.querySelector(':popover-open'),
        );
      await choose(inShell, 'boss');
      await becomes(inShell, isCovered, true);
      await tab.driver.press('Escape', 'Escape');
      await becomes(inShell, isCovered, false);
    });

    it('plays Corsi blocks, and resumes them after a reload', async () => {
      const game = await open('memory-test', 'resume');
      await choose(game, 'challenge corsi');
      await playRound(game);
      await reload(game);
      await choose(game, 'continue');
      await failAfter(game, 0);
      await game.waitFor('result');
      const [{ variant, score }] = await ends();
      assert.deepEqual([variant, score], ['corsi', 2]);
    });

    it('runs the lab procedure, and gives every trial as an event and in a file', async () => {
      const game = await open('memory-test', 'challenge="number-span" protocol="lab"');
      await playLabTrials(game, 'number-span', [true, false, false]);
      await choose(game, 'download-trials');
      const [{ protocol, score, mistakes }] = await ends();
      assert.deepEqual([protocol, score, mistakes], ['lab', 0, 2]);
      const trials = await inPage(() => window.trials);
      assert.deepEqual(trials, [true, false, false]);
      const file = await game.until('a file is saved', () => inPage(() => window.saved));
      assert.equal(file.trim().split('\r\n').length, 1 + trials.length);
    });

    if (script !== LOADER) return;

    it('holds a place far down the page, and fills it when Tab arrives', async () => {
      await tab.open(`<a href="#">Top</a><div class="screens"></div>
        <div data-memory-game="memory-match">Needs JavaScript.</div>`);
      const height = () => inPage(() => document.body.offsetHeight);
      const before = await height();
      assert.equal(await inPage(() => !!customElements.get('memory-match')), false);
      await inPage(() => document.querySelector('a').focus());
      await tab.driver.press('Tab');
      const game = await readyGame('memory-match');
      await becomes(game, () => inPage(() => document.activeElement.localName), 'memory-match');
      assert.equal(await height(), before);
    });

    it('fetches the page’s language, and the next one', async () => {
      const game = await open('memory-match', '', '', 'lang="he"');
      assert.equal(await textOf(game, 'restart'), 'מחדש');
      await inPage(() => (document.documentElement.lang = 'de'));
      await becomes(game, () => textOf(game, 'restart'), 'Neustart');
    });
  });
}
