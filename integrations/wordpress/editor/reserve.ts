// Keeps the block's `reserve` at the height of its game, so that a visitor's page does not move.
import { openOffstage } from '../../../builder/offstage.ts';
import { embedOf } from '../../../builder/outputs/embed.ts';
import { heightAsPadding } from '../../../builder/outputs/frame.ts';
import { measure } from '../../../builder/outputs/measure.ts';
import { trialPage } from '../../../builder/outputs/trial-page.ts';
import { deckOf, obstacleTo } from '../../../builder/project/deck.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import type { Game } from '../game.ts';
import { scriptsFor } from './scripts.ts';
import { useAfterTyping } from './use-after-typing.ts';
import { site, wp } from './wordpress.ts';

const rulers = new Map<string, Promise<HTMLIFrameElement>>();

async function rulerFor(lang: string) {
  if (!rulers.has(lang)) rulers.set(lang, openOffstage('Ruler', trialPage(scriptsFor(lang))));
  return (await rulers.get(lang)!).contentDocument!;
}

async function reserveOf({ options, pairs }: Game): Promise<string | undefined> {
  // An answer would bring its sample, which the block does not show.
  const settings = checkSettings({ lang: site.lang, ...options, making: '' });
  const deck = deckOf(pairs);
  if (obstacleTo(settings, deck)) return undefined;
  const embed = embedOf({ settings, rows: pairs }, deck);
  const height = await measure(embed, await rulerFor(settings.lang));
  return height && heightAsPadding(height);
}

export function useReserve(game: Game, onChange: (reserve?: string) => void) {
  const editor = wp.data.useDispatch('core/block-editor');
  useAfterTyping([game], async (signal) => {
    const reserve = await reserveOf(game);
    if (signal.aborted || reserve === game.options.reserve) return;
    // As a step of its own, it would come straight back after each Undo.
    editor.__unstableMarkNextChangeAsNotPersistent();
    onChange(reserve);
  });
}
