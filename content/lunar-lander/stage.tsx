'use client';

import { Curtain } from '@/components/game/curtain';
import { Notices } from '@/components/game/notices';
import { Pad } from '@/components/game/pad';
import { Screen } from '@/components/game/screen';
import { Sliders } from '@/components/game/sliders';
import { Stage } from '@/components/game/stage';
import { Toolbar } from '@/components/game/toolbar';
import { Timeline } from '@/components/time/timeline';
import lander from '@/games/lander';
import { HEIGHT, WIDTH } from '@/games/lander/ground';
import { Instruments } from './instruments';
import { SoundButton } from './sound-button';
import styles from './stage.module.css';
import { Verdict } from './verdict';

export default function LanderStage() {
  return (
    <Stage game={lander} aspect={WIDTH / HEIGHT} className={styles.stage}>
      <Instruments />
      <Screen>
        <Curtain>
          <Verdict />
        </Curtain>
      </Screen>
      <Toolbar>
        <SoundButton />
      </Toolbar>
      <Pad />
      <Timeline />
      <div className={styles.notices}>
        <Notices />
      </div>
      <Sliders />
    </Stage>
  );
}
