import { useTranslations } from 'next-intl';
import { useEffect, useId, useMemo, useState } from 'react';
import type { Project } from '@/lib/editing/listing';
import { entryOver, workshopFiles } from '@/lib/workshop/files';
import { editorModule, loadEditor } from '../editor/load-editor';
import { useWorkbench } from '../editor/workbench-context';
import { listen } from '@/lib/listen';
import { useStore } from '../ui/use-store';
import { FilePanel } from './file-panel';
import { FileTabs } from './file-tabs';
import styles from './workshop.module.css';

function fileOf(id: string | null, { listings, regions }: Project): string | undefined {
  return id && Object.hasOwn(listings, id) ? regions[listings[id].region].file : undefined;
}

/** Where the lesson starts: a kinder first sight than the entry file's list of imports. */
function firstListing(): string | null {
  return document.querySelector('article [data-snippet]')?.getAttribute('data-snippet') ?? null;
}

/** All of a game's files, each edited whole. The address's fragment names a file, or a listing in it. */
export function Workshop() {
  const t = useTranslations('workshop');
  const workbench = useWorkbench();
  const { project, edits } = workbench;
  const files = useMemo(() => workshopFiles(project), [project]);
  const editor = useStore(editorModule, (module) => module);
  const prefix = useId();
  // The last is on show. The others stay mounted, to keep what can be undone in them.
  const [opened, setOpened] = useState(() => [
    [location.hash.slice(1), edits.value.latest, firstListing()]
      .map((id) => fileOf(id, project))
      .find((path) => files.some((file) => file.path === path)) ?? files[0].path,
  ]);
  const current = opened.at(-1)!;

  function show(path: string | undefined): void {
    if (path) setOpened((paths) => [...paths.filter((other) => other !== path), path]);
  }

  useEffect(
    () => listen(window, { hashchange: () => show(fileOf(location.hash.slice(1), project)) }),
    [project],
  );

  useEffect(() => {
    void loadEditor(project.files[current]).then(() => workbench.warmUp());
    const entry = entryOver(current, project);
    if (entry) void workbench.pin(entry);
  }, [current, project, workbench]);

  // On a narrow screen the stage comes first, and would be all that the reader saw.
  useEffect(() => {
    if (matchMedia('(width < 62rem)').matches) document.getElementById(prefix)!.scrollIntoView();
  }, [prefix]);

  useEffect(() => {
    const { title } = document;
    const own = t('pageTitle', { lesson: title });
    // Next may hydrate the page's <title> later than this, which puts the lesson's back.
    const head = new MutationObserver(() => document.title === title && (document.title = own));
    head.observe(document.head, { childList: true, characterData: true, subtree: true });
    document.title = own;
    return () => {
      head.disconnect();
      document.title = title;
    };
  }, [t]);

  return (
    <section className={styles.workshop} aria-labelledby={prefix} data-workshop>
      <header>
        <h2 id={prefix} className="eyebrow">
          {t('title')}
        </h2>
        <p>{t('lead')}</p>
      </header>
      <div className={styles.desk}>
        <FileTabs
          files={files}
          current={current}
          prefix={prefix}
          onChoose={(path) => {
            history.replaceState(null, '', `#${path}`);
            show(path);
          }}
        />
        <div role="tabpanel" id={`${prefix}panel`} aria-labelledby={prefix + current}>
          {files
            .filter(({ path }) => opened.includes(path))
            .map((file) => (
              <FilePanel
                key={file.path}
                file={file}
                editor={editor}
                hidden={file.path !== current}
              />
            ))}
        </div>
      </div>
    </section>
  );
}
