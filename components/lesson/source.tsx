import { useTranslations } from 'next-intl';
import { readText } from '@/lib/content/files';
import { findRegions } from '@/lib/content/regions';
import { CopyButton } from '../editor/copy-button';
import { FileName } from '../editor/file-name';
import styles from '../editor/listing.module.css';
import { Highlighted } from './highlighted';

/** A region of the site's own code. It runs in the page, where a reader's code never does. */
export function Source({ file, region }: { file: string; region: string }) {
  const t = useTranslations('listing');
  const code = findRegions(readText(file), file).find(({ name }) => name === region)?.text;
  if (code === undefined) throw new Error(`${file} has no region "${region}".`);

  return (
    <figure className={styles.listing} data-source={region}>
      <figcaption className={styles.header}>
        <FileName file={file} />
        <span className={styles.actions}>
          {t('readOnly')}
          <CopyButton text={code} />
        </span>
      </figcaption>
      <pre className="code" tabIndex={0} role="group" aria-label={file}>
        <Highlighted code={code} lang={file.endsWith('.tsx') ? 'tsx' : 'ts'} />
      </pre>
    </figure>
  );
}
