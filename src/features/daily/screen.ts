import type { DailyStatus } from './daily.js';
import type { Screen } from '../../ui/screen.js';
import { button, text } from '../../ui/widgets.js';
import { streakBadge, streakCard } from './streak-view.js';
import { streakInWords, tryInWords, untilNext, type Words } from './words.js';

/** A game's own screen, with what the daily adds to it. `restart` deals today's puzzle. */
export function withDaily(
  screen: Screen,
  t: Words,
  status: DailyStatus,
  restart: () => void,
): Screen {
  const { result } = screen;
  const badge = streakBadge(t, status);
  if (!result) return { ...screen, badge };

  const isNewDay = status.day !== status.today;
  const note = isNewDay ? t('daily.ready') : untilNext(t, status);
  const [streak, attempt] = [streakInWords(t, status), tryInWords(t, status)];
  const title = status.isPractice ? t('daily.practiceRun') : result.title;
  return {
    ...screen,
    badge,
    note,
    result: {
      ...result,
      title,
      verdict: status.isRecalled ? t('daily.back') : result.verdict,
      encore: status.isRecalled ? undefined : result.encore,
      // The game's own note has lost its line.
      details: [result.details, screen.note && text(screen.note, 'label')],
      main: isNewDay
        ? button('restart', t('daily.today'), restart, { primary: true })
        : result.main,
      daily: {
        attempt,
        card: status.played ? streakCard(t, status) : undefined,
        shared: streak && `🔥 ${streak}`,
        isForSharing: !isNewDay && !status.isPractice,
      },
      narration: [
        ...[attempt, streak].map((fact) => fact && `${fact}.`),
        ...(result.narration ?? []),
      ],
    },
  };
}
