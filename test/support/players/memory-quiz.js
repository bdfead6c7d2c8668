/**
 * Answers the question on show, as a pupil who knows `pairs` but for the prompts in `misses`, and
 * remembers nothing of where anything was. Returns the prompt.
 */
export async function answerQuestion(game, { pairs, misses = [] }) {
  const { text: prompt } = await game.waitFor('prompt');
  const match = pairs.find((pair) => pair.includes(prompt)).find((face) => face !== prompt);
  const isMissed = misses.includes(prompt);
  if (await game.has('answer')) {
    await game.driver.press(...(isMissed ? '???' : match), 'Enter');
  } else {
    const choices = await game.parts('choice');
    await game.click(
      'choice',
      choices.findIndex(({ text }) => (text === match) !== isMissed),
    );
  }
  return prompt;
}

/** Passes over the pairs that are only shown. */
export async function skipToQuestion(game) {
  await game.waitFor('prompt');
  while (await game.has('next')) await game.click('next');
}

/** From the first screen or a result, plays one round. Returns its prompts, in order. */
export async function playMemoryQuiz(game, pupil) {
  await game.click((await game.has('start')) ? 'start' : 'next');
  const prompts = [];
  while (!(await game.has('result'))) {
    await skipToQuestion(game);
    prompts.push(await answerQuestion(game, pupil));
    await game.click('next');
  }
  return prompts;
}
