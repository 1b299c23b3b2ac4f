'use client';

import { BestScore } from '@/components/game/best-score';
import { Curtain } from '@/components/game/curtain';
import { Hud } from '@/components/game/hud';
import { Notices } from '@/components/game/notices';
import { Pad } from '@/components/game/pad';
import { Screen } from '@/components/game/screen';
import { Stage } from '@/components/game/stage';
import { Toolbar } from '@/components/game/toolbar';
import { Timeline } from '@/components/time/timeline';
import snake from '@/games/snake';

export default function SnakeStage() {
  return (
    <Stage game={snake}>
      <Hud>
        <BestScore />
      </Hud>
      <Notices />
      <Screen>
        <Curtain />
      </Screen>
      <Toolbar />
      <Pad />
      <Timeline />
    </Stage>
  );
}
