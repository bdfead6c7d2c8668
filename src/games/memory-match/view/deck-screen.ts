import { html, nothing } from 'lit';
import { icon } from '../../../ui/icons.js';
import type { Screen } from '../../../ui/screen.js';
import { text } from '../../../ui/widgets.js';
import { MOST_PAIRS } from '../deck/check.js';
import { isList, progressOf } from '../rules/list.js';
import { listBar } from './list.js';
import type { MatchView } from './types.js';

/** The screen of play, with what the page's own deck adds to it. */
export function withDeck(screen: Screen, view: MatchView): Screen {
  const { state, t, isSoundOn } = view;
  const { files, voice } = view.ownDeck!;
  const loading =
    files.awaited && t(files.awaited === 'src' ? 'match.loading' : 'match.loadingSounds');
  const mayReplay = voice.hasSounded && isSoundOn && state.up.length === 1 && !state.progress;
  return {
    ...screen,
    choices: placeInList(view),
    note: loading ?? (mayReplay ? t('match.replay') : undefined),
    narration: loading ? [loading] : screen.narration,
  };
}

/** From the second set on. */
function placeInList({ state, t, report }: MatchView) {
  if (!isList(state) || !state.place!.set) return undefined;
  return html`<div class="place">
    ${text(t('match.listDone', progressOf(state)), 'label')} ${listBar(report.deckDone!)}
  </div>`;
}

export function unplayable({ t, ownDeck }: MatchView) {
  const problem = ownDeck!.source.current?.problems.at(-1)?.code;
  const reason = t(problem === 'deck-too-large' ? 'match.tooLarge' : 'match.tooSmall', {
    n: MOST_PAIRS,
  });
  return {
    id: 'unplayable',
    stage: problem
      ? html`<div part="error" class="fill">
          ${icon('wrong')} ${text(t('match.unplayable'), 'title')} ${text(reason)}
        </div>`
      : nothing,
    narration: problem ? [reason] : [],
  };
}
