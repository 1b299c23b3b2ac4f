import { useEffect } from 'react';
import { usePlayer, useStage } from '@/components/game/stage-context';
import { stopAll } from '@/lib/listen';
import { listenToKeys } from './keys';
import { connect, showHud } from './link';

/** Joins the stage to the figure's controls. */
export function StageLink() {
  const { display, stageRef } = useStage();
  const player = usePlayer();

  useEffect(() => showHud(display.hud), [display.hud]);

  useEffect(() => {
    if (player) return stopAll(connect(player), listenToKeys(stageRef.current!));
  }, [player, stageRef]);

  return null;
}
