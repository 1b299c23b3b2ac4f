import { useTranslations } from 'next-intl';
import { shownAt } from '@/lib/pitfalls/playback';
import type { Trial } from '@/lib/pitfalls/trial';
import { Icon } from '../ui/icon';
import styles from './runs.module.css';

/** The recorded keys and the gap, each over its place on the slider. */
export function InputMarks({ trial, trialMs }: { trial: Trial; trialMs: number }) {
  const t = useTranslations();
  const { presses = [], gap, lengthMs } = trial;
  const share = (ms: number) => (100 * shownAt(trial, ms)) / shownAt(trial, lengthMs);
  const span = ({ atMs, forMs = 0 }: { atMs: number; forMs?: number }) => ({
    style: { left: `${share(atMs)}%`, width: `${share(atMs + forMs) - share(atMs)}%` },
    'data-past': trialMs >= atMs || undefined,
  });

  if (presses.length === 0 && !gap) return null;
  return (
    <ul className={styles.marks} aria-label={t('pitfall.input')}>
      {gap && (
        <li {...span(gap)} data-gap>
          {t(`pitfall.gap.${gap.kind}`, { seconds: gap.forMs / 1000 })}
        </li>
      )}
      {presses.map((press) => (
        <li key={press.atMs + press.button} {...span(press)}>
          <Icon name={press.button} />
          <span className="visually-hidden">
            {t('pitfall.press', { button: press.button, seconds: press.atMs / 1000 })}
          </span>
        </li>
      ))}
    </ul>
  );
}
