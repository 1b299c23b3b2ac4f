import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '../ui/icon';
import styles from './community.module.css';

/** Why a request failed, by its code, and then `children`. */
export function Failure({
  code,
  id,
  children,
}: {
  code?: string;
  id?: string;
  children?: ReactNode;
}) {
  const t = useTranslations('comments.failures');
  if (!code) return null;
  return (
    <p id={id} role="alert" className={styles.failure}>
      <Icon name="warning" />
      <span>
        {t(t.has(code) ? code : 'unknown')} {children}
      </span>
    </p>
  );
}
