import { useLocale, useTranslations } from 'next-intl';
import type { Referee } from '@/lib/scores/referee';
import { formatReadout } from '../../game/readout';

/** The words and formats that the board and the stage's bar share. */
export function useWords({ player }: Referee) {
  const t = useTranslations('scores');
  const locale = useLocale();
  return {
    t,
    score: (score: number) => formatReadout(score, player.game.ranking.readout, locale),
    day: (day: string) =>
      new Date(day).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
    error: (code: string) => t(t.has(`errors.${code}`) ? `errors.${code}` : 'errors.other'),
  };
}
