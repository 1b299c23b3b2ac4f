import { useTranslations } from 'next-intl';
import type { CSSProperties } from 'react';
import type { Lesson } from '@/lib/content/lessons';
import styles from './facts.module.css';

const HARDEST = 3;

/** Goes with the class `accented`. */
export function accentStyle({ accent }: Pick<Lesson, 'accent'>): CSSProperties {
  return { '--accent-light': accent.light, '--accent-dark': accent.dark } as CSSProperties;
}

/** A lesson's difficulty and tags. */
export function Facts({ lesson }: { lesson: Pick<Lesson, 'difficulty' | 'tags' | 'lang'> }) {
  const { difficulty, tags, lang } = lesson;
  const t = useTranslations('lesson');
  const label = t('difficulty', { level: difficulty, most: HARDEST });
  return (
    <div className={styles.facts}>
      <span role="img" aria-label={label} title={label} className={styles.difficulty}>
        {'●'.repeat(difficulty) + '○'.repeat(HARDEST - difficulty)}
      </span>
      <ul aria-label={t('tags')}>
        {tags.map((tag) => (
          <li key={tag} lang={lang}>
            {tag}
          </li>
        ))}
      </ul>
    </div>
  );
}
