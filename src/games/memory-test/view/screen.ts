import { nothing } from 'lit';
import { button, iconButton, lineDrawing, stat, toggle, type Screen } from '../../../kit.js';
import type { ChallengeName } from '../challenges/index.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import type { KnownRow } from '../history.js';
import { PRACTICE } from '../practical/tasks.js';
import { spanOf, trialNumber } from '../rules/procedure.js';
import { canHide } from '../rules/showing.js';
import { between, ready } from './interlude.js';
import { labResult } from './lab-result.js';
import { gameResult } from './result.js';
import type { Files, Round, TestView } from './types.js';
import { instruction, taskName } from './words.js';

const BACK_ICON = lineDrawing('M15 5l-7 7 7 7', 'back');

interface ChallengeContext {
  files: Files;
  history(): KnownRow[];
  /** Offered before a lab run starts. */
  finishedRuns: unknown;
  back(): void;
  /** Undefined where the page has not asked for sound. */
  mute: { on: boolean; flip(): void } | undefined;
}

export function renderChallenge(
  view: TestView,
  challenge: ChallengeName,
  context: ChallengeContext,
): Screen {
  const { state, t } = view;
  const { protocol, recall } = state.setup;
  const { tones } = CHALLENGE_VIEWS[challenge];
  const { isOneScreen, actions, ...phase } = renderPhase(view, challenge, context);
  const howTo = {
    pointer: instruction(view, t(`test.${challenge}.about`)),
    keys: t(`test.${challenge}.keys`),
  };
  const mute =
    tones && context.mute && toggle('mute', t(tones.mute), context.mute.on, context.mute.flip);
  // Help gives way at the first right answer, which a lab run must not give away.
  const hasHelp = protocol === 'game' || !state.trials.length;
  return {
    id: `${isOneScreen ? 'round' : state.phase} ${state.trials.length}`,
    name: protocol === 'lab' ? taskName(view, challenge, recall) : t(`test.${challenge}`),
    back: iconButton('back', t('test.back'), BACK_ICON, context.back),
    status: state.startedAt !== null && state.endedAt === null ? status(view) : nothing,
    help: hasHelp ? { ...howTo, pointer: state.phase === 'ready' ? '' : howTo.pointer } : undefined,
    actions: [actions, mute],
    menu: () => ({ howTo, hasMute: !!mute }),
    ...phase,
  };
}

function status({ state, t, best }: TestView) {
  const trial = state.phase === 'between' ? state.trials.at(-1)!.trial : trialNumber(state);
  if (state.setup.protocol === 'lab') {
    return stat(t('test.lab.trial'), trial === PRACTICE ? t('test.lab.practice') : t.number(trial));
  }
  return [
    stat(t('round'), t.number(trial)),
    stat(t('score'), t.number(spanOf(state))),
    best === null ? nothing : stat(t('best'), t.number(best)),
  ];
}

function renderPhase(
  view: TestView,
  challenge: ChallengeName,
  context: ChallengeContext,
): Partial<Screen> & Round {
  const { state, t, act } = view;
  if (state.phase === 'ready') return ready(view, challenge, context.finishedRuns);
  if (state.phase === 'between') return between(view, challenge);
  if (state.phase === 'over') {
    return state.setup.protocol === 'lab'
      ? labResult(view, challenge, context.files)
      : gameResult(view, challenge, context.files, context.history());
  }
  const round = CHALLENGE_VIEWS[challenge].round(view);
  if (!canHide(state)) return round;
  const hide = button('hide-now', t('hideNow'), () => act({ type: 'hide' }), { primary: true });
  return { ...round, mustBeRead: true, actions: hide };
}
