import type { ReactNode } from 'react';
import type { Game } from '@/lib/engine/game';
import { Curtain } from '../game/curtain';
import { Hud } from '../game/hud';
import { Notices } from '../game/notices';
import { Pad } from '../game/pad';
import { Screen } from '../game/screen';
import { Stage } from '../game/stage';
import { Toolbar } from '../game/toolbar';
import { Timeline } from '../time/timeline';

interface Props {
  game: Game;
  entry?: string;
  aspect: number;
  className?: string;
  /** What lies over the canvas. */
  children?: ReactNode;
}

export function ReplayStage({ children = <Curtain />, ...stage }: Props) {
  return (
    <Stage {...stage} role="group">
      <Hud />
      <Notices />
      <Screen>{children}</Screen>
      <Toolbar />
      {stage.game.controls.buttons.length > 0 && <Pad />}
      <Timeline whatIf={false} />
    </Stage>
  );
}
