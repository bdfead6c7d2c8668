import {
  choice,
  gameOptions,
  list,
  optionalChoice,
  paceOptions,
  type GameDefinition,
} from '../../kit-rules.js';
import { CHALLENGES, CHALLENGE_NAMES, hasLab, type ChallengeName } from './challenges/index.js';
import { TASK_TITLES } from './practical/tasks.js';

const labels = Object.fromEntries(
  CHALLENGE_NAMES.map((challenge) => [challenge, CHALLENGES[challenge].name]),
) as Record<ChallengeName, string>;

const outsideLab = { protocol: ['game'] };
const inLab = { protocol: ['lab'] };

export const definition = {
  tag: 'memory-test' as const,
  name: 'Memory Test',
  hasVariantMenu: true,
  options: {
    /** The challenge that the game opens on. With none it opens on the menu. */
    challenge: optionalChoice({ label: 'Challenge' }, labels),
    /** `backward` has a challenge whose items have an order answered last to first. */
    recall: choice({ label: 'Recall' }, { forward: 'Forward', backward: 'Backward' }),
    /** `lab` runs Number Span and Corsi Blocks by the standard procedure. */
    protocol: choice(
      { label: 'Procedure', when: { challenge: [null, ...CHALLENGE_NAMES.filter(hasLab)] } },
      { game: 'Game', lab: 'Lab' },
    ),
    /** With `protocol="lab"`: the tasks of one sitting, which asks for a participant code and ends in a hand-in. They take the place of `challenge` and `recall`. */
    tasks: list({ label: 'Tasks', when: inLab }, TASK_TITLES),
    /** `balanced` varies the order of the `tasks` by the participant's code. */
    order: choice(
      { label: 'Order of tasks', when: inLab },
      { listed: 'As listed', balanced: 'Balanced across the class' },
    ),
    ...paceOptions,
    ...gameOptions,
    pace: { ...paceOptions.pace, when: outsideLab },
    resume: { ...gameOptions.resume, when: outsideLab },
  },
  records: {
    key: 'memory_test_best',
    standardVariants: CHALLENGE_NAMES,
    better: Math.max,
    historyKey: 'memory_test_history',
  },
} satisfies GameDefinition;
