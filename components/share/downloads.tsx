import { useLocale, useTranslations } from 'next-intl';
import { useId, useState } from 'react';
import { fetchJson } from '@/lib/static-files';
import type { Kit, Order, Runtime } from '@/lib/takeaway/kit';
import { useWorkbench } from '../editor/workbench-context';
import { useStage } from '../game/stage-context';
import { Button } from '../ui/button';
import { saveFile } from '../ui/save-file';
import { useStore } from '../ui/use-store';
import styles from './dialog.module.css';

const MAKERS = {
  async page(kit: Kit, order: Order): Promise<File> {
    const [{ htmlFile }, runtime] = await Promise.all([
      import('@/lib/takeaway/html-file'),
      fetchJson<Runtime>(kit.runtimeUrl),
    ]);
    return new File([htmlFile(kit, runtime, order)], `${kit.name}.html`, { type: 'text/html' });
  },

  async project(kit: Kit, order: Order): Promise<File> {
    const { viteProject } = await import('@/lib/takeaway/vite-project');
    return new File([viteProject(kit, order)], `${kit.name}.zip`, { type: 'application/zip' });
  },
};

type Kind = keyof typeof MAKERS;

export function Downloads() {
  const t = useTranslations('share.download');
  const locale = useLocale();
  const workbench = useWorkbench();
  const { project, edits, shownProblems } = workbench;
  const { entry, playerRef } = useStage();
  const borrowed = useStore(edits, ({ borrowed }) => borrowed && edits.runningDraft());
  const failing = useStore(shownProblems, (problems) => Object.keys(problems).length > 0);
  const [status, setStatus] = useState<Kind | 'failed' | null>(null);
  const id = useId();

  async function download(kind: Kind): Promise<void> {
    if (status === kind) return;
    setStatus(kind);
    try {
      const [kit] = await Promise.all([
        fetchJson<Kit>(project.kits![entry]),
        workbench.taken(entry),
      ]);
      const { run, display } = playerRef.current!;
      const source = location.origin + location.pathname;
      const order = {
        project,
        entry,
        locale,
        source,
        overlays: run.code,
        settings: display.settings,
      };
      saveFile(await MAKERS[kind](kit, order));
      setStatus(null);
    } catch {
      setStatus('failed');
    }
  }

  return (
    <section>
      <h3 className="eyebrow">{t('title')}</h3>
      {(['page', 'project'] as const).map((kind) => (
        <div key={kind} className={styles.download}>
          <Button
            look="outline"
            icon="download"
            aria-busy={status === kind}
            aria-describedby={id + kind}
            onClick={() => download(kind)}
          >
            {t(kind)}
          </Button>
          <p id={id + kind}>{t(`${kind}Hint`)}</p>
        </div>
      ))}
      {borrowed && <p className={styles.caution}>{t('borrowed')}</p>}
      {failing && <p className={styles.caution}>{t('lastGood')}</p>}
      {status === 'failed' && (
        <p className={styles.caution} role="alert">
          {t('failed')}
        </p>
      )}
    </section>
  );
}
