'use client';

import { useLocale, useTranslations } from 'next-intl';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import styles from './save-all.module.css';
import { useSaving } from './use-saving';

export function SaveAllPanel(props: { total: number }) {
  const t = useTranslations('offline.save');
  const { status, count, total, start, stop } = useSaving(useLocale(), props.total);
  const saving = status === 'saving';
  const failed = status === 'unreachable' || status === 'full';
  const barred = status === 'insecure' || status === 'refused' || status === 'development';
  const complete = status === 'saved' || (status === 'idle' && count >= total);
  const action = saving ? 'stop' : failed ? 'retry' : complete ? 'update' : 'start';

  return (
    <section className={`needs-script ${styles.panel}`} aria-labelledby="offline-title">
      <div>
        <h2 id="offline-title">{t('title')}</h2>
        <p role="status" data-tone={failed ? 'failed' : complete ? 'complete' : undefined}>
          {(failed || complete) && <Icon name={failed ? 'warning' : 'check'} />}
          {t(complete ? 'saved' : status, { count, total })}
        </p>
        {saving && (
          <label className={styles.progress}>
            <progress value={count} max={total} />
            {t('progress', { count, total })}
          </label>
        )}
      </div>
      <Button look="outline" disabled={barred} onClick={saving ? stop : start}>
        {t(action)}
      </Button>
    </section>
  );
}
