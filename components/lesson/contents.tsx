import { useLocale, useTranslations } from 'next-intl';
import type { Lesson } from '@/lib/content/lessons';
import styles from './contents.module.css';

export function Contents({ lesson: { sections, lang } }: { lesson: Lesson }) {
  const t = useTranslations('lesson');
  const comments = useTranslations('comments');
  const locale = useLocale();
  return (
    <nav className={styles.contents} aria-label={t('contents')}>
      <details>
        <summary className="eyebrow">{t('contents')}</summary>
        <ol lang={lang}>
          {sections.map(({ id, title, depth }) => (
            <li key={id} data-depth={depth}>
              <a href={`#${id}`}>{title}</a>
            </li>
          ))}
          <li lang={locale}>
            <a href="#comments">{comments('title')}</a>
          </li>
        </ol>
      </details>
    </nav>
  );
}
