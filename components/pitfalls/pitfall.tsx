'use client';

import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { loopScope } from '@/lib/editing/drafts';
import type { Trial } from '@/lib/pitfalls/trial';
import { useWorkbench, WorkbenchProvider } from '../editor/workbench-context';
import shell from '../time/shell.module.css';
import { useModuleInView } from '../time/use-module-in-view';
import styles from './pitfall.module.css';

const loadRuns = () => import('./runs');

interface Props {
  trial: Trial;
  /** The wrong listings. */
  children: ReactNode;
}

/** A wrong listing, over its run beside the right one. The runs load when they come into view. */
export function Pitfall({ trial, children }: Props) {
  const { project, workerUrl } = useWorkbench();
  const figure = <Figure trial={trial}>{children}</Figure>;
  if (trial.loop !== 'own') return figure;

  // The stage has a loop of its own, and must not claim to be running this one.
  return (
    <WorkbenchProvider project={project} workerUrl={workerUrl} scope={loopScope(project.game)}>
      {figure}
    </WorkbenchProvider>
  );
}

function Figure({ trial, children }: Props) {
  const t = useTranslations('timeline');
  const { figureRef, module, failed } = useModuleInView(loadRuns);

  return (
    <section ref={figureRef} className={styles.pair} data-pitfall={trial.wrong} data-own-figure>
      {children}
      <figure
        className={`needs-script ${shell.runs} ${styles.figure}`}
        style={{ '--aspect': trial.aspect ?? 1 } as CSSProperties}
      >
        {module ? <module.Runs trial={trial} /> : failed && t('offline')}
      </figure>
    </section>
  );
}
