'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type SyntheticEvent } from 'react';
import { ask, codeOf } from '@/lib/community/request';
import { Button } from '../../ui/button';
import { moveFocus } from '../../ui/move-focus';
import shared from '../community.module.css';
import { Failure } from '../failure';
import { useRequest } from '../use-request';
import { Desk } from './desk';
import styles from './moderation.module.css';

const knock = (secret?: string) => ask('moderation/comments?filter=reported', { secret });

/** The page is static and holds nothing. The token stays in memory, for the sake of shared computers. */
export function Moderation() {
  const t = useTranslations('moderation');
  const [door, setDoor] = useState<'closed' | 'locked'>();
  const [token, setToken] = useState<string>();

  useEffect(() => {
    knock().catch((error) => setDoor(codeOf(error) === 'moderation-closed' ? 'closed' : 'locked'));
  }, []);

  function enter(token?: string): void {
    moveFocus(document.querySelector('h1'));
    setToken(token);
  }

  return (
    <main id="main" className={`page ${styles.page}`}>
      <header>
        <h1>{t('title')}</h1>
        {token && <Button onClick={() => enter()}>{t('lock')}</Button>}
      </header>
      {door === 'closed' && <p>{t.rich('closed', { code: (text) => <code>{text}</code> })}</p>}
      {door === 'locked' && (token ? <Desk token={token} /> : <Unlock onUnlock={enter} />)}
      <noscript>{t('noScript')}</noscript>
    </main>
  );
}

function Unlock({ onUnlock }: { onUnlock(token: string): void }) {
  const t = useTranslations('moderation');
  const [typed, setTyped] = useState('');
  const { run, busy, failure } = useRequest();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void run(() => knock(typed).then(() => onUnlock(typed)));
  }

  return (
    <form className={styles.unlock} onSubmit={submit}>
      <p>{t.rich('lead', { code: (text) => <code>{text}</code> })}</p>
      <div>
        <label className={shared.label}>
          {t('token')}
          <input
            type="password"
            className={shared.field}
            autoComplete="current-password"
            required
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Button type="submit" look="solid" aria-busy={busy}>
          {t('unlock')}
        </Button>
      </div>
      <Failure code={failure} />
    </form>
  );
}
