'use client';

import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { Button } from '../ui/button';
import { useModule } from '../ui/use-module';
import styles from './transfer.module.css';

const loadOutcome = () => import('./transfer-outcome');

/** Exports the reader's progress and drafts as a file, and imports such a file. */
export function ProgressTransfer() {
  const t = useTranslations('transfer');
  const inputRef = useRef<HTMLInputElement>(null);
  const [request, setRequest] = useState<{ count: number; file?: File }>({ count: 0 });
  const { count, file } = request;
  const { module, failed } = useModule(loadOutcome, count > 0);
  const ask = (file?: File) => setRequest({ count: count + 1, file });

  return (
    <section className={`needs-script ${styles.transfer}`} aria-labelledby="transfer-title">
      <div>
        <h2 id="transfer-title">{t('title')}</h2>
        <p>{t('about')}</p>
      </div>
      <div className={styles.buttons}>
        <Button look="outline" onClick={() => ask()}>
          {t('export')}
        </Button>
        <Button look="outline" onClick={() => inputRef.current!.click()}>
          {t('import')}
        </Button>
        <input
          ref={inputRef}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) ask(target.files[0]);
            // So that the same file can be chosen again.
            target.value = '';
          }}
        />
      </div>
      <div role="status" className={styles.outcome}>
        {module &&
          (file ? <module.Import key={count} file={file} /> : <module.Export key={count} />)}
        {failed && <p>{t('offline')}</p>}
      </div>
    </section>
  );
}
