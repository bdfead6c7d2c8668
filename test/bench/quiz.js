// What the quiz's Start and an answer cost, in a short list and in the longest, both wholly met.
import { cpus, loadavg } from 'node:os';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';

const SIZES = [20, 2000];
const ROUNDS = 60;

/** Runs in the page. Plays both lists in turn, so that a busy machine slows both alike. */
async function measure({ sizes, rounds }) {
  const games = [];
  for (const size of sizes) {
    const game = document.body.appendChild(document.createElement('memory-quiz'));
    game.deck = Array.from({ length: size }, (_, n) => [`word ${n}`, `mot ${n}`]);
    Object.assign(game, { answer: 'type', pairs: 50, series: `${size}` });
    await game.updateComplete;
    games.push(game);
  }
  const part = (game, name) => game.shadowRoot.querySelector(`[part~="${name}"]`);

  /** From the click to the screen being laid out. */
  async function press(game, name) {
    const from = performance.now();
    part(game, name).click();
    await game.updateComplete;
    game.getBoundingClientRect();
    return performance.now() - from;
  }

  async function playRound(game) {
    const times = {
      start: [await press(game, part(game, 'start') ? 'start' : 'next')],
      answer: [],
    };
    while (!part(game, 'result')) {
      if (part(game, 'submit')) {
        part(game, 'answer').value = part(game, 'prompt').textContent.replace('word', 'mot');
        times.answer.push(await press(game, 'submit'));
      }
      await press(game, 'next');
    }
    return times;
  }

  for (const game of games) {
    for (let met = 0; met < game.deck.length; met += game.pairs / 2) await playRound(game);
    game.pairs = 10;
    await game.updateComplete;
  }
  const samples = games.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, game] of games.entries()) samples[at].push(await playRound(game));
  }
  return samples;
}

/** The page is isolated, which makes its clock exact to a few microseconds. */
function page(_, response) {
  response.writeHead(200, {
    'content-type': 'text/html',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
  response.end('<!doctype html><html lang="en"><script src="/memory-quiz.min.js"></script><body>');
}

const server = await serve({ routes: { '/': page } });
const browser = await launchBrowser();
const tab = await browser.newPage({ viewport: { width: 412, height: 1400 } });
await tab.goto(server.origin);
const samples = await tab.evaluate(measure, { sizes: SIZES, rounds: ROUNDS });

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
for (const step of ['start', 'answer']) {
  const [short, long] = samples.map((rounds) => median(rounds.flatMap((times) => times[step])));
  console.log(
    `${step}: ${short.toFixed(2)} ms with ${SIZES[0]} pairs, ${long.toFixed(2)} ms with ${SIZES[1]}, ${(long / short).toFixed(2)} times`,
  );
}
console.log(`Chromium ${browser.version()}, ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
await Promise.all([browser.close(), server.close()]);
