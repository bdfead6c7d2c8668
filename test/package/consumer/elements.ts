import 'memory-games';

const match = document.createElement('memory-match');
match.difficulty = 'hard';
match.deck = [
  ['dog', { text: 'perro', lang: 'es' }],
  [{ src: '/cat.png', alt: 'cat' }, 'gato'],
];
match.restart();
// @ts-expect-error There is no such difficulty.
match.difficulty = 'impossible';
// @ts-expect-error A face is text or a picture.
match.deck = [[1, 2]];

document.createElement('position-memory').mode = 'endless';
document.createElement('memory-test').challenge = 'number-span';

const quiz = document.createElement('memory-quiz');
quiz.ask = 'both';
quiz.deck = match.deck;
quiz.addEventListener('game-answer', ({ detail }) => detail.kind satisfies 'choose' | 'type');

const shell = document.createElement('game-shell');
shell.store = sessionStorage;
shell.cover();
// @ts-expect-error It is read-only.
shell.covered = false;

shell.addEventListener('game-end', ({ detail }) => {
  detail.score satisfies number | null;
  detail.outcome satisfies 'completed' | 'failed' | 'abandoned' | null;
  // @ts-expect-error The detail has no such key.
  detail.points;
});
document.addEventListener('game-error', ({ detail }) => {
  detail.message satisfies string;
  // @ts-expect-error An error has no score.
  detail.score;
});
