import { useLocale, useTranslations } from 'next-intl';
import styles from './offline-page.module.css';
import { Retry } from './retry';
import { SavedLessons } from './saved-lessons';

/** Shown in place of a page that is neither reachable nor saved, at that page's own address. */
export function OfflinePage() {
  const t = useTranslations('offline.page');
  return (
    <main id="main" className={`page ${styles.page}`}>
      <div>
        <svg viewBox="0 0 32 32" width="64" height="64" aria-hidden="true">
          <path d="M16 5a11 11 0 0 0 0 22" />
          <path d="M16 27a11 11 0 0 0 0-22" strokeDasharray="0 6.91" />
        </svg>
        <p className="eyebrow">{t('eyebrow')}</p>
        <h1>{t('title')}</h1>
        <p>{t('text')}</p>
        <Retry label={t('retry')} />
      </div>
      <section aria-labelledby="saved">
        <h2 id="saved" className="eyebrow">
          {t('saved')}
        </h2>
        <SavedLessons locale={useLocale()} none={t('none')} />
      </section>
    </main>
  );
}
