// A way to lose, with how many players it would stop.
import { html, nothing } from 'lit';
import type { Embed } from '../outputs/embed.ts';
import { CROWD, shareWithin, suggestedLimit, type LimitKind } from '../project/chances.ts';
import { boardOf, LIMIT_SETTINGS, takesLimit } from '../project/game-limit.ts';
import { GAME_OPTIONS, gameOf } from '../project/options.ts';
import type { Store } from '../project/store.ts';
import { count, counted } from '../wording.ts';
import { caution, select, type Offers } from './fields.ts';
import { optionField } from './option-fields.ts';

const KINDS = Object.keys(LIMIT_SETTINGS) as LimitKind[];
const LABELS = { moves: 'Moves allowed', time: 'Seconds allowed' };

const METHOD =
  `By a simulation of ${count(CROWD.size)} players, who each remember the last ` +
  `${CROWD.cardsHeld.join(' to ')} cards and take ${CROWD.secondsAMove.join(' to ')} seconds a move.`;

function howMany(share: number): string {
  const inTen = Math.round(10 * share);
  if (inTen === 10) return 'Nearly all players';
  return inTen ? `About ${inTen} in 10 players` : 'Hardly any players';
}

function outlook({ settings, pairs }: Embed) {
  const [moves, time] = KINDS.map((kind) => Number(settings[LIMIT_SETTINGS[kind]]) || undefined);
  if (!moves && !time) return nothing;
  const [dealt, sides] = boardOf(settings, pairs);
  const isImpossible = moves && moves < dealt;
  const share = howMany(shareWithin({ moves, time }, dealt, sides));
  return html`${
    isImpossible
      ? caution(`Nobody can find ${dealt} pairs in ${counted(moves, 'move')}.`)
      : html`<p class="note">
          <b>${share} with an ordinary memory will find the ${dealt} pairs.</b> ${METHOD}
        </p>`
  }
  ${caution(!!time && 'A time limit shuts out some players, such as those who use a screen reader or have a tremor. A move limit does not.')}`;
}

function limitField(store: Store, embed: Embed) {
  const { settings } = store;
  const options = GAME_OPTIONS[gameOf(settings.game).tag];
  const kinds = KINDS.filter((kind) => settings.limit === kind || settings[LIMIT_SETTINGS[kind]]);
  const figure = (kind: LimitKind) => {
    const suggested = suggestedLimit(kind, ...boardOf(settings, embed.pairs));
    return optionField(store, LIMIT_SETTINGS[kind], options[LIMIT_SETTINGS[kind]]!, {
      label: LABELS[kind],
      placeholder: `${suggested} suggested`,
    });
  };
  const choose = (limit: string) => store.set({ limit, 'move-limit': '', 'time-limit': '' });
  const choices: [string, string][] = [
    ['', 'None'],
    ['moves', 'Move limit'],
    ['time', 'Time limit'],
  ];
  return html`<div class="stack wide">
    <div class="fields">
      ${select('limit', { label: 'A way to lose' }, choices, settings.limit || (kinds[0] ?? ''), choose)}
      ${kinds.map(figure)}
    </div>
    <div role="status" class="notes">${outlook(embed)}</div>
  </div>`;
}

/** The one field stands for both options. */
export const limitFields = (store: Store, embed: Embed): Offers => ({
  'move-limit': undefined,
  'time-limit': undefined,
  limit: takesLimit(store.settings)
    ? { label: 'A way to lose', draw: () => limitField(store, embed) }
    : undefined,
});
