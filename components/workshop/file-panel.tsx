import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { WorkshopFile } from '@/lib/workshop/files';
import { START, type Caret } from '../editor/caret';
import { ListingHeader } from '../editor/listing-header';
import { ListingNotice } from '../editor/listing-notice';
import listing from '../editor/listing.module.css';
import type { editorModule } from '../editor/load-editor';
import { readSheet } from '../editor/sheet';
import { useWorkbench } from '../editor/workbench-context';
import styles from './workshop.module.css';

interface Props {
  file: WorkshopFile;
  editor: typeof editorModule.value;
  hidden: boolean;
}

export function FilePanel({ file, editor, hidden }: Props) {
  const t = useTranslations('workshop');
  const { edits } = useWorkbench();
  const [caret, setCaret] = useState<Caret | null>(null);
  const [showChanges, setShowChanges] = useState(false);
  const { path, name, listings, seams } = file;
  const text = () => readSheet(file, edits);

  return (
    <div hidden={hidden}>
      <figure className={`${listing.listing} ${styles.file}`} data-file={path}>
        <ListingHeader
          id={path}
          listings={listings}
          text={text}
          showChanges={showChanges}
          onShowChanges={setShowChanges}
          onEdit={() => setCaret({ ...START })}
        />
        {listings.map((id) => (
          <ListingNotice key={id} id={id} offline={editor === 'failed' && id === path} />
        ))}
        {editor && editor !== 'failed' ? (
          <editor.Editor id={path} file={file} caret={caret} showChanges={showChanges} />
        ) : (
          <pre className={`code ${styles.plain}`} tabIndex={0} aria-busy={!editor}>
            {text()}
          </pre>
        )}
      </figure>
      {seams.length > 0 && <p className={styles.note}>{t('markers')}</p>}
      {name === 'index.ts' && <p className={styles.note}>{t('entry')}</p>}
    </div>
  );
}
