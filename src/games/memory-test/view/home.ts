// The list of challenges, above the latest runs.
import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { lineDrawing, text, type Screen } from '../../../kit.js';
import { hasLab, type ChallengeName } from '../challenges/index.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { optionsOf, type KnownRow } from '../history.js';
import type { TestView } from './types.js';
import { amount, shortTime, taskName } from './words.js';

const ROWS_SHOWN = 10;

interface ChallengeList {
  offered: ChallengeName[];
  rows: KnownRow[];
  /** In the lab, in place of the history. */
  finishedRuns: unknown;
  bestOf(challenge: ChallengeName): number | null;
  open(challenge: ChallengeName): void;
}

export function renderHome(view: TestView, list: ChallengeList): Screen {
  const { offered, rows, finishedRuns, bestOf, open } = list;
  const { state, t } = view;
  const isLab = state.setup.protocol === 'lab';
  const help = t(isLab ? 'test.lab.help' : 'test.help');

  const entry = (challenge: ChallengeName, index: number) => {
    const best = bestOf(challenge);
    const record =
      best === null ? t('test.notPlayed') : `${t('best')}: ${amount(view, challenge, best)}`;
    const words =
      isLab && hasLab(challenge)
        ? text(taskName(view, challenge, state.setup.recall), 'value')
        : html`${text(t(`test.${challenge}`), 'value')} ${text(record, 'label')}`;
    return html`<button
      part="challenge ${challenge}"
      ?data-next=${!index}
      @click=${() => open(challenge)}
    >
      <span class="badge">${lineDrawing(CHALLENGE_VIEWS[challenge].icon)}</span>
      <span class="stat">${words}</span>
    </button>`;
  };

  return {
    id: 'home',
    name: t('test.name'),
    stage: html`<div class="home ${rows.length || finishedRuns !== nothing ? '' : 'roomy'}">
      <div class="challenges">${offered.map(entry)}</div>
      ${rows.length ? history(view, rows) : finishedRuns}
    </div>`,
    menu: () => ({ howTo: { pointer: help, keys: help } }),
    note: help,
    narration: [help],
  };
}

function history(view: TestView, rows: KnownRow[]) {
  const { t } = view;
  const line = (row: KnownRow) => {
    const { pace, recall, seed } = optionsOf(row);
    const options = [
      pace && t('untimed'),
      recall && t('test.backward'),
      seed && t('test.seed', { seed }),
    ];
    const unusual = options.filter(Boolean).join(', ');
    return html`<tr>
      <td><div>${text(shortTime(view, row.at))}</div></td>
      <td title=${ifDefined(unusual || undefined)}>
        <div>${text(t(`test.${row.challenge}`))} ${text(unusual, 'options')}</div>
      </td>
      <td>${text(amount(view, row.challenge, row.score))}</td>
    </tr>`;
  };
  const headings = [t('test.when'), t('test.challenge'), t('test.score')];
  return html`<div part="history" role="group" tabindex="0" aria-label=${t('test.history')}>
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${text(heading)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.slice(0, ROWS_SHOWN).map(line)}
      </tbody>
    </table>
  </div>`;
}
