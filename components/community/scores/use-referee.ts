import { useEffect, useState } from 'react';
import { Referee } from '@/lib/scores/referee';
import { useWorkbench } from '../../editor/workbench-context';
import { listen } from '@/lib/listen';

export function useReferee(): Referee {
  const workbench = useWorkbench();
  // The build refuses a <Leaderboard /> whose game is not ranked.
  const [referee] = useState(() => new Referee(workbench.player() as Referee['player'], workbench));
  useEffect(() => referee.open(), [referee]);
  useEffect(() => {
    const beforeunload = (event: Event) => referee.isUnderWay && event.preventDefault();
    return listen(window, { beforeunload });
  }, [referee]);
  return referee;
}

export function stageOf({ player }: Referee): HTMLElement {
  return player.output.context.canvas.closest<HTMLElement>('[data-game]')!;
}
