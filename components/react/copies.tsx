'use client';

import { useTranslations } from 'next-intl';
import type { CSSProperties } from 'react';
import { useWorkbench } from '../editor/workbench-context';
import shell from '../time/shell.module.css';
import { useModuleInView } from '../time/use-module-in-view';
import { useStore } from '../ui/use-store';
import styles from './copies.module.css';
import type { PanelProps } from './panel';

const loadPanel = () => import('./panel');

/** Runs the listings of its `ReactLab`. It loads when it comes into view, or at the first edit. */
export function ReactCopies({ aspect = 1, ...props }: PanelProps & { aspect?: number }) {
  const t = useTranslations('timeline');
  const edited = useStore(useWorkbench().edits, ({ latest }) => latest !== null);
  const { figureRef, module, failed } = useModuleInView(loadPanel, edited);

  return (
    <figure
      ref={figureRef}
      className={`needs-script ${styles.figure}`}
      style={{ '--aspect': aspect, '--copies': props.ids.length } as CSSProperties}
      data-react
      data-own-figure
    >
      <div className={shell.runs}>
        {module ? <module.Panel {...props} /> : failed && t('offline')}
      </div>
    </figure>
  );
}
