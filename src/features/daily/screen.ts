import type { Result, Screen } from '../../ui/screen.js';
import { button, text } from '../../ui/widgets.js';
import { CALENDAR_ICON } from './calendar.js';
import type { DailyStatus } from './daily.js';
import { streakBadge, streakCard } from './streak-view.js';
import {
  dateInWords,
  dateLine,
  streakInWords,
  tryInWords,
  untilNext,
  type Words,
} from './words.js';

interface DailyView {
  t: Words;
  status: DailyStatus;
  /** The puzzle's number, and the way to the calendar, where there is an archive. */
  number: number | undefined;
  openArchive: (() => void) | undefined;
  /** Deals today's puzzle, or another run of this one. */
  restart(): void;
}

/** A day's result for which only the figures are left. */
export const summaryScreen = (
  { name, back, menu }: Screen,
  { t, restart }: Pick<DailyView, 't' | 'restart'>,
  figures: Pick<Result, 'value' | 'unit' | 'score' | 'trail'>,
): Screen => ({
  id: 'summary',
  name,
  back,
  menu,
  result: {
    ...figures,
    title: t('daily.done'),
    main: button('restart', t('playAgain'), restart, { primary: true }),
  },
});

/** A game's own screen, with what the daily adds to it. */
export function withDaily(own: Screen, view: DailyView): Screen {
  const { t, status, number, openArchive, restart } = view;
  const { result } = own;
  const isNewDay = !status.isFromArchive && status.day !== status.today;
  const toArchive =
    openArchive && button('archive', t('archive'), openArchive, { icon: CALENDAR_ICON });
  const screen = {
    ...own,
    badge: streakBadge(t, status),
    subheading: dateLine(t, status.day, number, status.isPractice),
    // The board is the same each time, so starting over would be playing with the answers.
    canRestart: own.canRestart && status.isPractice,
    menu() {
      const menu = own.menu();
      return { ...menu, items: [menu.items, toArchive] };
    },
  };
  if (!result)
    return isNewDay
      ? { ...screen, actions: [own.actions, button('restart', t('daily.today'), restart)] }
      : screen;

  const [streak, attempt] = [streakInWords(t, status), tryInWords(t, status)];
  return {
    ...screen,
    actions: [own.actions, toArchive],
    note: isNewDay ? t('daily.ready') : untilNext(t, status),
    result: {
      ...result,
      title: status.isPractice ? t('daily.practiceRun') : result.title,
      verdict: status.isRecalled && !status.isFromArchive ? t('daily.back') : result.verdict,
      encore: status.isRecalled ? undefined : result.encore,
      // The game's own note has lost its line.
      details: [result.details, own.note && text(own.note, 'label')],
      main: isNewDay
        ? button('restart', t('daily.today'), restart, { primary: true })
        : result.main,
      daily: {
        attempt,
        card: status.played ? streakCard(t, status, openArchive) : undefined,
        isForSharing: !isNewDay && !status.isPractice,
        shared: {
          number: number ? t.number(number) : '',
          date: dateInWords(t, status.day),
          streak: streak && `🔥 ${streak}`,
          caveat: status.isPractice ? t('daily.practiceRun') : attempt,
        },
      },
      narration: [
        ...[attempt, streak].map((fact) => fact && `${fact}.`),
        ...(result.narration ?? []),
      ],
    },
  };
}
