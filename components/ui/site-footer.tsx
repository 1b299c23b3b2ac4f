import { useTranslations } from 'next-intl';
import { Logo } from './logo';
import styles from './site.module.css';

export function SiteFooter() {
  const t = useTranslations('site');
  return (
    <footer className={styles.footer}>
      <div className="page">
        <Logo />
        <p>{t('footer')}</p>
      </div>
    </footer>
  );
}
