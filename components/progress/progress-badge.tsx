'use client';

import { useTranslations } from 'next-intl';
import { readProgress, type LessonWork } from '@/lib/progress/progress';
import styles from './progress-badge.module.css';
import { useProgress } from './use-progress';

/** How many of a lesson's exercises the reader has passed. */
export function ProgressBadge({ game, exercises, href }: LessonWork & { href?: string }) {
  const t = useTranslations('progress');
  const { done = 0, status } = useProgress(() => readProgress({ game, exercises })) ?? {};
  if (exercises.length === 0) return null;

  const Tag = href ? 'a' : 'span';
  return (
    <Tag href={href} className={styles.badge} data-progress={status}>
      <span aria-hidden="true">
        {exercises.map((id, index) => (
          <i key={id} data-done={index < done || undefined} />
        ))}
      </span>
      {t('badge', { done, total: exercises.length })}
    </Tag>
  );
}
