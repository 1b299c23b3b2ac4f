import { useEffect, useRef, useState } from 'react';
import { CommandQueue } from '@/lib/engine/command-queue';
import type { Player } from '@/lib/engine/player';
import type { Plan } from '@/lib/time/trace';
import { showPicture } from '@/lib/sandbox/runner';
import { picture } from '@/lib/sandbox/schemas';
import type { WorkerClient } from '@/lib/sandbox/worker-client';
import { useStage } from '../game/stage-context';

interface Props {
  player: Player;
  client: WorkerClient;
  plan: Plan;
  /** Where the ghost stands until the reader rewinds. */
  restTick: number;
}

/** The ghost itself: at the end of its path or, when the reader rewinds, at the same tick. */
export function GhostPicture({ player, client, plan, restTick }: Props) {
  const { entry } = useStage();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [drawings] = useState(() => new CommandQueue());

  useEffect(() => {
    const context = canvasRef.current!.getContext('2d')!;
    let drawn = '';
    return player.watch(() => {
      const { run, screen } = player;
      const shown = plan.inMs ? run.shown.timeMs : run.shown.tick;
      const lastTick = run.rewound ? shown : restTick;
      const wanted = JSON.stringify([lastTick, screen]);
      if (wanted === drawn) return;
      drawn = wanted;

      const input = { plan: { ...plan, lastTick }, screen };
      const job = { name: 'ghost', entry, input } as const;
      drawings.replace('ghost', () =>
        client.run(job, picture).then(
          (ghost) => showPicture(context, ghost, screen),
          () => context.reset(),
        ),
      );
    });
  }, [player, client, plan, restTick, entry, drawings]);

  return <canvas ref={canvasRef} data-ghost />;
}
