// The list of challenges, above the latest runs.
import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { lineDrawing, text, type Screen } from '../../../kit.js';
import type { ChallengeName } from '../challenges/definitions.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import { optionsOf, type KnownRow } from '../history.js';
import type { TestView } from './types.js';
import { amount } from './words.js';

const ROWS_SHOWN = 10;

interface Home {
  offered: ChallengeName[];
  rows: KnownRow[];
  bestOf(challenge: ChallengeName): number | null;
  open(challenge: ChallengeName): void;
}

export function renderHome(view: TestView, { offered, rows, bestOf, open }: Home): Screen {
  const { state, t } = view;
  const help = t(state.setup.protocol === 'lab' ? 'test.lab.help' : 'test.help');

  const entry = (challenge: ChallengeName, index: number) => {
    const best = bestOf(challenge);
    const record =
      best === null ? t('test.notPlayed') : `${t('best')}: ${amount(view, challenge, best)}`;
    return html`<button
      part="challenge ${challenge}"
      ?data-next=${!index}
      @click=${() => open(challenge)}
    >
      <span class="badge">${lineDrawing(CHALLENGE_VIEWS[challenge].icon)}</span>
      <span class="stat">${text(t(`test.${challenge}`), 'value')} ${text(record, 'label')}</span>
    </button>`;
  };

  return {
    id: 'home',
    name: t('test.name'),
    stage: html`<div class="home ${rows.length ? '' : 'roomy'}">
      <div class="challenges">${offered.map(entry)}</div>
      ${rows.length ? history(view, rows) : nothing}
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
    const when = t.date(row.at, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    });
    return html`<tr>
      <td><div>${text(when)}</div></td>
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
