import { html, nothing } from 'lit';
import { button, stat, text, type Screen } from '../../../kit.js';
import { CLASSIC_ROUNDS, ERROR_LIMIT, scoreOf, trayOf } from '../rules/index.js';
import { board, positions } from './board.js';
import { ended } from './result.js';
import { tray, trayName } from './tray.js';
import type { Handlers, PositionView } from './types.js';

export function renderScreen(view: PositionView, handlers: Handlers): Screen {
  const { state, t } = view;
  const phase = { show: showing, recall: recalling, completed: ended, failed: ended }[state.phase];
  return {
    id: `${state.progress} ${state.phase}`,
    name: t('position.name'),
    menu: () => ({
      howTo: { pointer: t('position.howTo'), keys: t('position.howToKeys') },
      smallPrint: t('justPlay'),
    }),
    ...phase(view, handlers),
  };
}

function status({ state, t, best }: PositionView) {
  const round = state.progress + 1;
  const isClassic = state.setup.mode === 'classic';
  return [
    stat(t('round'), isClassic ? t('outOf', { n: round, total: CLASSIC_ROUNDS }) : t.number(round)),
    stat(t('score'), t.number(scoreOf(state))),
    stat(t('position.errors'), t('outOf', { n: state.mistakes, total: ERROR_LIMIT })),
    best === null ? nothing : stat(t('best'), t.number(best)),
  ];
}

/** One template for both phases, so that the board's nodes stay. */
const playing = (view: PositionView, beside: unknown) => ({
  status: status(view),
  stage: html`<div class="table">${board(view)}${beside}</div>`,
  canRestart: true,
});

function showing(view: PositionView): Partial<Screen> {
  const { state, t, act } = view;
  return {
    ...playing(
      view,
      html`<div class="count">
        ${text(t.number(state.count), 'big')}
        ${button('count-down', t('position.countDown'), () => act({ type: 'count-down' }))}
      </div>`,
    ),
    mustBeRead: true,
    actions: button('hide-now', t('hideNow'), () => act({ type: 'hide' }), { primary: true }),
    help: { pointer: t('position.showHint'), keys: t('position.showHelp') },
    narration: [
      t('position.remember', { round: state.progress + 1, count: state.count }),
      ...positions(view),
    ],
  };
}

function recalling(view: PositionView, handlers: Handlers): Partial<Screen> {
  const { state, t } = view;
  const { judged, selected } = state;
  const erred = judged && selected;
  const news = selected
    ? t(erred ? 'position.wrong' : 'position.selected', { piece: t(`shape.${selected}`) })
    : judged
      ? t('position.right', { piece: t(`shape.${judged.piece}`) })
      : t('position.recall');
  const waiting = trayOf(state).map((piece) => `${trayName(view, piece)}.`);
  return {
    ...playing(view, tray(view, handlers)),
    help: { pointer: t('position.recallHint'), keys: t('position.recallHelp') },
    note: erred ? news : undefined,
    narration: selected ? [news] : [news, ...waiting],
  };
}
