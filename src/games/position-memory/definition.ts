import { choice, gameOptions, type GameDefinition } from '../../kit-rules.js';

export const definition = {
  tag: 'position-memory' as const,
  name: 'Position Memory',
  options: {
    /** Five fixed rounds, or random and growing ones until the second error. */
    mode: choice({ label: 'Mode' }, { classic: 'Five rounds', endless: 'Endless' }),
    ...gameOptions,
    seed: { ...gameOptions.seed, when: { mode: ['endless'] } },
  },
  records: { key: 'position_memory_best', standardVariants: ['classic'], better: Math.max },
} satisfies GameDefinition;
