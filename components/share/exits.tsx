import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { leaveLink } from '@/lib/share/open-link';
import { clashes, keep } from '@/lib/share/visit';
import { useWorkbench } from '../editor/workbench-context';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';
import styles from './arrival.module.css';

interface Props {
  canKeep?: boolean;
  onClose(): void;
  children?: ReactNode;
}

/** While a link's drafts are in the game, its card closes only on a choice between the two codes. */
export function Exits({ canKeep, onClose, children }: Props) {
  const t = useTranslations('share.arrival');
  const workbench = useWorkbench();
  const { edits } = workbench;
  const borrowed = useStore(edits, (state) => state.borrowed);
  const [atStake, setAtStake] = useState<string[]>([]);

  function leave(): void {
    if (borrowed) void leaveLink(workbench, onClose);
    else onClose();
  }

  function askOrKeep(): void {
    const ids = clashes(edits);
    if (String(ids) !== String(atStake)) return setAtStake(ids);
    keep(edits);
    onClose();
  }

  return (
    <div className={styles.exits}>
      {atStake.length > 0 && (
        <p role="alert">{t('clash', { count: atStake.length, ids: atStake.join(', ') })}</p>
      )}
      {children}
      <Button look="outline" onClick={leave}>
        {t(borrowed ? 'back' : 'close')}
      </Button>
      {borrowed && canKeep && (
        <Button look="outline" onClick={askOrKeep}>
          {t(atStake.length > 0 ? 'replace' : 'keep')}
        </Button>
      )}
    </div>
  );
}
