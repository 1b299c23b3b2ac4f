import { BareStage, type StageGame } from '@/components/game/bare-stage';
import { Curtain } from '@/components/game/curtain';
import { Pad } from '@/components/game/pad';
import { Screen } from '@/components/game/screen';
import { Sliders } from '@/components/game/sliders';
import { Toolbar } from '@/components/game/toolbar';
import { HEIGHT, WIDTH } from '@/games/lander/ground';
import { Instruments } from '../instruments';
import { SoundButton } from '../sound-button';
import styles from '../stage.module.css';
import { Verdict } from '../verdict';

export default function LanderStage(props: StageGame) {
  return (
    <BareStage {...props} aspect={WIDTH / HEIGHT} className={styles.stage}>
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
      <Sliders />
    </BareStage>
  );
}
