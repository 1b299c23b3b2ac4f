import { useLocale, useTranslations } from 'next-intl';
import { lessonPath } from '@/lib/content/labels';
import type { Lesson } from '@/lib/content/lessons';
import styles from './home.module.css';

export function Welcome({ first }: { first: Pick<Lesson, 'slug' | 'title'> }) {
  const t = useTranslations('home');
  const locale = useLocale();
  return (
    <header className={styles.welcome}>
      <h1>{t.rich('heading', { em: (words) => <em>{words}</em> })}</h1>
      <div>
        <p>{t('lead')}</p>
        <a href={lessonPath(locale, first)}>{t('begin', { title: first.title })}</a>
      </div>
    </header>
  );
}
