import { useTranslations } from 'next-intl';
import type { MouseEvent } from 'react';
import { Button } from '../ui/button';
import { moveFocus } from '../ui/move-focus';
import styles from './community.module.css';
import { Failure } from './failure';
import type { usePages } from './use-pages';

interface Props {
  pages: Omit<ReturnType<typeof usePages>, 'setItems'>;
  /** What to say of a list with nothing in it. */
  empty: string;
}

/** What follows a list: that it is loading, empty or failed, or a button for more. */
export function ListEnd({ pages: { items, next, busy, failure, more }, empty }: Props) {
  const t = useTranslations('comments');
  if (next === null && items.length > 0) return null;
  const note = next === null ? empty : next === '' && !failure && t('loading');

  function showMore({ currentTarget }: MouseEvent): void {
    const list = currentTarget.parentElement!.previousElementSibling;
    moveFocus(list?.lastElementChild ?? list);
    void more();
  }

  return (
    <div className={styles.end}>
      <Failure code={failure} />
      {note ? (
        <p role="status" className={styles.note}>
          {note}
        </p>
      ) : (
        <Button look="outline" aria-busy={busy} onClick={showMore}>
          {t(failure ? 'retry' : 'more')}
        </Button>
      )}
    </div>
  );
}
