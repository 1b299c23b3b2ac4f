import { useId, useRef, useState, type FormEvent } from 'react';
import { lastName, rememberName } from '@/lib/community/name';
import { measure, NAME } from '@/lib/community/text';
import { dayOf } from '@/lib/scores/contract';
import type { Referee } from '@/lib/scores/referee';
import { Button } from '../../ui/button';
import { useStore } from '../../ui/use-store';
import styles from './bar.module.css';
import { useWords } from './words';

/** The form for a run that waits to be posted, and then what became of it. */
export function Posting({ referee }: { referee: Referee }) {
  const { t, ...words } = useWords(referee);
  const { outbox } = referee;
  const { run, sending, error, standing } = useStore(outbox, (state) => state);
  const [name, setName] = useState(lastName);
  const [today] = useState(() => dayOf(Date.now()));
  const newsRef = useRef<HTMLParagraphElement>(null);
  const id = useId();

  async function post(event: FormEvent): Promise<void> {
    event.preventDefault();
    const { text, fault } = measure(name, NAME);
    if (fault)
      return outbox.set({ run, error: fault === 'empty' ? 'name-empty' : 'name-too-long' });
    rememberName(text);
    // The form may be about to go, and focus must not go with it.
    newsRef.current!.focus({ preventScroll: true });
    await outbox.post(text);
  }

  function news(): string {
    if (error) return `${words.error(error)} ${run && !error.startsWith('name-') ? t('kept') : ''}`;
    if (sending) return t('sending');
    if (!standing) return '';
    const { rank, dayRank, day } = standing;
    const values = { rank, dayRank, day: words.day(day), score: words.score(standing.score) };
    return t(day === today ? 'posted' : 'postedOn', values);
  }

  return (
    <div className={styles.posting}>
      {run && (
        <form onSubmit={post}>
          <input
            value={name}
            aria-label={t('yourName')}
            placeholder={t('yourName')}
            autoComplete="nickname"
            aria-invalid={error?.startsWith('name-')}
            aria-describedby={id}
            onChange={({ target }) => setName(target.value)}
          />
          <Button type="submit" look="solid" aria-disabled={sending}>
            {t('post', { score: words.score(run.score) })}
          </Button>
          <Button
            disabled={sending}
            onClick={() => {
              newsRef.current!.focus({ preventScroll: true });
              outbox.clear();
            }}
          >
            {t('discard')}
          </Button>
        </form>
      )}
      <p
        ref={newsRef}
        id={id}
        role="status"
        tabIndex={-1}
        data-error={error}
        data-rank={standing?.rank}
      >
        {news()}
      </p>
    </div>
  );
}
