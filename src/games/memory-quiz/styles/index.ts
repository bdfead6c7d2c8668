import { deckStyles } from '../../../decks/styles.js';
import { answers } from './answers.js';
import { home } from './home.js';
import { question } from './question.js';
import { result } from './result.js';

export const styles = [deckStyles, home, question, answers, result];
