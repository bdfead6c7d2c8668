import { unplayable } from '../../../decks/view.js';
import type { Screen } from '../../../kit.js';
import { homeScreen } from './home.js';
import { resultScreen } from './result.js';
import { stepScreen } from './step.js';
import type { QuizView } from './types.js';

function screenFor(view: QuizView) {
  const { standings, startedAt, endedAt } = view.state;
  if (!standings.length) return unplayable(view);
  if (startedAt === null) return homeScreen(view);
  return endedAt === null ? stepScreen(view) : resultScreen(view);
}

export function renderScreen(view: QuizView): Screen {
  const { t } = view;
  const howTo = { pointer: t('quiz.howTo'), keys: t('quiz.keys') };
  return { name: t('quiz.name'), menu: () => ({ howTo }), ...screenFor(view) };
}
