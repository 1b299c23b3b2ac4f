'use client';

import { useModuleInView } from '@/components/time/use-module-in-view';
import styles from './integrator-errors.module.css';

const loadPlot = () => import('./integrator-plot');

/** The lab's second half. It loads when it comes into view. */
export function IntegratorErrors() {
  const { figureRef, present, module } = useModuleInView(loadPlot);

  return (
    <figure
      ref={figureRef}
      className={`needs-script ${styles.figure}`}
      data-integrators
      data-prints={module && true}
    >
      {module && <module.IntegratorPlot present={present} />}
    </figure>
  );
}
