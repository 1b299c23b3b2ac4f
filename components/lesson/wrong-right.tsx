import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '../ui/icon';
import styles from './prose.module.css';

function Half({ wrong, children }: { wrong: boolean; children: ReactNode }) {
  const t = useTranslations('lesson');
  return (
    <div className={styles.verdict} data-wrong={wrong || undefined}>
      <p className="eyebrow">
        <Icon name={wrong ? 'close' : 'check'} /> {t(wrong ? 'wrong' : 'right')}
      </p>
      {children}
    </div>
  );
}

export function Wrong({ children }: { children: ReactNode }) {
  return <Half wrong>{children}</Half>;
}

export function Right({ children }: { children: ReactNode }) {
  return <Half wrong={false}>{children}</Half>;
}
