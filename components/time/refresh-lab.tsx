'use client';

import { useTranslations } from 'next-intl';
import type { LabOptions } from './lab-panel';
import styles from './shell.module.css';
import { useModuleInView } from './use-module-in-view';

const loadPanel = () => import('./lab-panel');

/** The reader's own code on three simulated screens. It loads when it comes into view. */
export function RefreshLab(options: LabOptions) {
  const t = useTranslations();
  const { figureRef, present, module, failed } = useModuleInView(loadPanel);

  return (
    <figure ref={figureRef} className={`needs-script ${styles.lab}`} data-lab>
      <figcaption className="eyebrow">{t('lab.title')}</figcaption>
      {module ? (
        <module.LabPanel {...options} present={present} />
      ) : (
        failed && t('timeline.offline')
      )}
    </figure>
  );
}
