import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { home } from './home.js';
import { results } from './results.js';
import { rounds } from './rounds.js';

const challenges = Object.values(CHALLENGE_VIEWS).map(({ styles }) => styles);

export const styles = [home, rounds, results, challenges];
