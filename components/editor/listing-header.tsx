import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { Scope } from '@/lib/editing/drafts';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';
import { CopyButton } from './copy-button';
import { FileName } from './file-name';
import styles from './listing.module.css';
import { useWorkbench } from './workbench-context';

interface Props {
  id: string;
  /** For a whole file: all of its listings, and its text. */
  listings?: string[];
  text?(): string;
  showChanges: boolean;
  onShowChanges(show: boolean): void;
  onEdit(): void;
}

export function ListingHeader({
  id,
  listings = [id],
  text,
  showChanges,
  onShowChanges,
  onEdit,
}: Props) {
  const t = useTranslations('listing');
  const { edits, project } = useWorkbench();
  const edited = useStore(edits, ({ drafts }) => listings.some((id) => drafts[id]));
  // Undo must not carry a link's code into the reader's own draft.
  const storage = useStore(edits, () => edits.storage);
  const [last, setLast] = useState<{ storage: Scope; texts: [id: string, text: string][] }>();
  const discarded = last?.storage === storage ? last.texts : null;
  const { region } = project.listings[id];

  function reset(): void {
    const drafted = listings.filter((id) => edits.value.drafts[id]);
    setLast({ storage, texts: drafted.map((id) => [id, edits.textOf(id)]) });
    for (const id of drafted) edits.edit(id, project.listings[id].text);
  }

  function undoReset(): void {
    setLast(undefined);
    for (const [id, text] of discarded ?? []) edits.edit(id, text);
  }

  // One button that changes its job, so that focus stays on it.
  const main = edited
    ? ({ icon: 'restart', children: t('reset'), onClick: reset } as const)
    : discarded === null
      ? ({ icon: 'edit', children: t('edit'), onClick: onEdit } as const)
      : ({
          icon: 'restart',
          children: t('undoReset'),
          onClick: undoReset,
        } as const);

  return (
    <figcaption className={styles.header}>
      <FileName file={project.regions[region].file} />
      {edited && <span className={styles.badge}>{t('edited')}</span>}
      <span className={`needs-script ${styles.actions}`}>
        {edited && (
          <Button
            icon="diff"
            label={t('changes')}
            aria-expanded={showChanges}
            onClick={() => onShowChanges(!showChanges)}
          />
        )}
        <Button {...main} />
        <CopyButton text={text ?? (() => edits.textOf(id))} />
      </span>
    </figcaption>
  );
}
