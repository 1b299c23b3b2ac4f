import { useEffect, useRef } from 'react';
import { usePlayer } from '@/components/game/stage-context';
import { openDust, type Processors } from './open-dust';
import styles from './scene.module.css';

/** A canvas keeps the first kind of context that it is asked for, so each processor has its own. */
export function DustLayer({ processors }: { processors: Processors }) {
  const player = usePlayer();
  const cpuRef = useRef<HTMLCanvasElement>(null);
  const gpuRef = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (player) return openDust(player, processors, [cpuRef.current!, gpuRef.current!]);
  }, [player, processors]);

  return (
    <>
      <canvas ref={cpuRef} className={styles.dust} data-dust="cpu" aria-hidden="true" />
      <canvas ref={gpuRef} className={styles.dust} data-dust="gpu" aria-hidden="true" />
    </>
  );
}
