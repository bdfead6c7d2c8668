import { nothing } from 'lit';
import { button, iconButton, lineDrawing, stat, toggle, type Screen } from '../../../kit.js';
import type { ChallengeName } from '../challenges/definitions.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { PRACTICE, spanOf, trialNumber } from '../rules/procedure.js';
import { canHide } from '../rules/showing.js';
import { between, ready } from './interlude.js';
import { labResult } from './lab-result.js';
import { gameResult, type ResultContext } from './result.js';
import type { Round, TestView } from './types.js';

const BACK_ICON = lineDrawing('M15 5l-7 7 7 7', 'back');

interface Context extends ResultContext {
  back(): void;
  /** Undefined where the page has not asked for sound. */
  mute: { on: boolean; flip(): void } | undefined;
}

export function renderChallenge(
  view: TestView,
  challenge: ChallengeName,
  context: Context,
): Screen {
  const { state, t } = view;
  const { tones } = CHALLENGE_VIEWS[challenge];
  const { isOneScreen, actions, ...phase } = renderPhase(view, challenge, context);
  const howTo = { pointer: t(`test.${challenge}.about`), keys: t(`test.${challenge}.keys`) };
  const mute =
    tones && context.mute && toggle('mute', t(tones.mute), context.mute.on, context.mute.flip);
  // Help gives way at the first right answer, which a lab run must not give away.
  const hasHelp = state.setup.protocol === 'game' || !state.trials.length;
  return {
    id: `${isOneScreen ? 'round' : state.phase} ${state.trials.length}`,
    name: t(`test.${challenge}`),
    back: iconButton('back', t('test.back'), BACK_ICON, context.back),
    status: state.startedAt !== null && state.endedAt === null ? status(view) : nothing,
    help: hasHelp ? { ...howTo, pointer: state.phase === 'ready' ? '' : howTo.pointer } : undefined,
    actions: [actions, mute],
    menu: () => ({ howTo, hasMute: !!mute }),
    ...phase,
  };
}

function status({ state, t, best }: TestView) {
  const trial = trialNumber(state) - Number(state.phase === 'between');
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
  context: Context,
): Partial<Screen> & Round {
  const { state, t, act } = view;
  if (state.phase === 'ready') return ready(view, challenge);
  if (state.phase === 'between') return between(view, challenge);
  if (state.phase === 'over') {
    return (state.setup.protocol === 'lab' ? labResult : gameResult)(view, challenge, context);
  }
  const round = CHALLENGE_VIEWS[challenge].round(view);
  if (!canHide(state)) return round;
  const hide = button('hide-now', t('hideNow'), () => act({ type: 'hide' }), { primary: true });
  return { ...round, mustBeRead: true, actions: hide };
}
