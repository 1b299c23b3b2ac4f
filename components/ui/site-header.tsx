import { useLocale, useTranslations } from 'next-intl';
import { LOCALES } from '@/lib/i18n/locales';
import { SiteSearch } from '../search/site-search';
import { LanguageSwitch } from './language-switch';
import { Logo } from './logo';
import styles from './site.module.css';
import { ThemeSwitch } from './theme-switch';

export function SiteHeader({ searchIndex }: { searchIndex: string }) {
  const t = useTranslations('site');
  const locale = useLocale();
  return (
    <header className={styles.header}>
      <div className={`page ${styles.bar}`}>
        <a className={styles.skip} href="#main">
          {t('skip')}
        </a>
        <a className={styles.brand} href={`/${locale}`}>
          <Logo /> Boucle
        </a>
        <SiteSearch indexUrl={searchIndex} />
        <nav aria-label={t('navigation')}>
          <a href={`/${locale}#lessons`}>{t('lessons')}</a>
          {LOCALES.filter((other) => other !== locale).map((other) => (
            <LanguageSwitch key={other} to={other} />
          ))}
        </nav>
        <ThemeSwitch label={t('theme')} />
      </div>
    </header>
  );
}
