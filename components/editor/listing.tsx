'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { useStore } from '../ui/use-store';
import { caretAt, START, type Caret } from './caret';
import { ListingHeader } from './listing-header';
import { ListingNotice } from './listing-notice';
import styles from './listing.module.css';
import { editorModule, loadEditor } from './load-editor';
import { useWorkbench } from './workbench-context';

interface Props {
  id: string;
  /** The page has already shown this listing, and links lead there. */
  again?: boolean;
  /** The highlighted lines. */
  children: ReactNode;
}

/** A listing that turns into an editor in place. */
export function Listing({ id, again, children }: Props) {
  const t = useTranslations('listing');
  const workbench = useWorkbench();
  const shipped = workbench.project.listings[id].text;
  const loaded = useStore(editorModule, (module) => module);
  const edited = useStore(workbench.edits, ({ drafts }) => drafts[id] !== undefined);
  const [caret, setCaret] = useState<Caret | null>(null);
  const [showChanges, setShowChanges] = useState(false);

  // A draft opens the editor too, and it stays open after a reset, which it can undo.
  const [open, setOpen] = useState(false);
  if ((edited || caret) && !open) setOpen(true);
  useEffect(() => {
    if (open) void loadEditor(shipped);
  }, [open, shipped]);

  function prepare(): void {
    // The editor first: nobody needs the sandbox before they can type.
    void loadEditor(shipped).then(() => workbench.warmUp());
  }

  function edit(at: Caret): void {
    prepare();
    setCaret({ ...at });
  }

  function editAtClick({ currentTarget, clientX, clientY }: MouseEvent): void {
    // Someone who dragged over the code wants to copy it.
    if (getSelection()?.isCollapsed !== false) edit(caretAt(currentTarget, clientX, clientY));
  }

  function editOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    edit(START);
  }

  const Editor = open && loaded && loaded !== 'failed' ? loaded.Editor : null;
  return (
    <figure
      id={again ? undefined : id}
      className={styles.listing}
      data-snippet={id}
      data-edited={edited || undefined}
      // Not on entering: a listing that scrolls under a resting pointer has not been pointed at.
      onPointerMove={loaded ? undefined : prepare}
      onPointerDown={prepare}
      onFocus={prepare}
    >
      <ListingHeader
        id={id}
        showChanges={showChanges}
        onShowChanges={setShowChanges}
        onEdit={() => edit(START)}
      />
      <ListingNotice id={id} offline={open && loaded === 'failed'} />
      {Editor ? (
        <Editor id={id} caret={caret} showChanges={edited && showChanges} />
      ) : (
        <pre
          className={`code ${styles.editable}`}
          tabIndex={0}
          role="group"
          aria-label={t('closedLabel', { id })}
          aria-busy={open && !loaded}
          onClick={editAtClick}
          onKeyDown={editOnEnter}
        >
          {children}
        </pre>
      )}
    </figure>
  );
}
