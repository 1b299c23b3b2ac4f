'use client';

import { BestScore } from '@/components/game/best-score';
import { Curtain } from '@/components/game/curtain';
import { Hud } from '@/components/game/hud';
import { Notices } from '@/components/game/notices';
import { Pad } from '@/components/game/pad';
import { Screen } from '@/components/game/screen';
import { Sliders } from '@/components/game/sliders';
import { Stage } from '@/components/game/stage';
import { Toolbar } from '@/components/game/toolbar';
import { Timeline } from '@/components/time/timeline';
import breakout from '@/games/breakout';
import styles from './stage.module.css';

export default function BreakoutStage() {
  return (
    <Stage game={breakout} className={styles.stage}>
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
      <Sliders />
    </Stage>
  );
}
