import { useTranslations } from 'next-intl';
import type { Kit } from '@/lib/exercises/kit';
import { DEFAULT_LOCALE } from '@/lib/i18n/locales';
import type { Overlays } from '@/lib/engine/event-log';
import { Diff } from '../editor/changes';
import { CopyButton } from '../editor/copy-button';
import listing from '../editor/listing.module.css';
import { useWorkbench } from '../editor/workbench-context';
import styles from './panel.module.css';
import { useFile } from './use-file';
import { useWords } from './words';

export function Hints({ kit, count }: { kit: Kit; count: number }) {
  const t = useTranslations('exercise');
  const say = useWords(kit);
  const open = Object.keys(kit.words[DEFAULT_LOCALE].hints).slice(0, count);
  return (
    <ol className={styles.hints} aria-label={t('hints')} aria-live="polite">
      {open.map((key) => (
        <li key={key}>{say(`hints.${key}`)}</li>
      ))}
    </ol>
  );
}

/** What one solution changes in the starter. The reader's own code is left as it is. */
export function Solution({ url }: { url: string }) {
  const t = useTranslations('exercise');
  const { edits, project } = useWorkbench();
  const { file, failed } = useFile<Overlays>(url);
  if (failed) return <p className={styles.note}>{t('offline')}</p>;

  return Object.entries(file ?? {}).map(([region, text]) => (
    <figure key={region} className={`${listing.listing} ${styles.solution}`} data-solution>
      <figcaption className={listing.header}>
        <span className="eyebrow">{t('oneSolution')}</span>
        <span className={listing.actions}>
          <CopyButton text={text} />
        </span>
      </figcaption>
      <Diff before={project.listings[edits.listingIn(region)].text} after={text} />
    </figure>
  ));
}
