import { useLocale, useTranslations } from 'next-intl';
import { lessonNumber, lessonPath } from '@/lib/content/labels';
import type { Lesson } from '@/lib/content/lessons';
import styles from './neighbours.module.css';

/** The lessons before and after this one. The catalogue stands in for one that is missing. */
export function Neighbours({ previous, next }: { previous?: Lesson; next?: Lesson }) {
  const t = useTranslations();
  const locale = useLocale();

  const catalogue = (
    <a href={`/${locale}#lessons`}>
      <span className="eyebrow">Boucle</span>
      {t('lesson.all')}
    </a>
  );
  const neighbour = (other: Lesson | undefined, rel: 'prev' | 'next') =>
    other && (
      <a href={lessonPath(locale, other)} rel={rel}>
        <span className="eyebrow">
          {t(`lesson.${rel}`)} · {lessonNumber(other)}
        </span>
        <span lang={other.lang}>{other.title}</span>
      </a>
    );

  return (
    <nav className={styles.neighbours} aria-label={t('lesson.more')}>
      {neighbour(previous, 'prev') ?? catalogue}
      {neighbour(next, 'next') ?? (previous && catalogue)}
    </nav>
  );
}
