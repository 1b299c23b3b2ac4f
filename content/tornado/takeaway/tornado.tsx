import { BareStage, type StageGame } from '@/components/game/bare-stage';
import { Hud } from '@/components/game/hud';
import { Screen } from '@/components/game/screen';
import { Sliders } from '@/components/game/sliders';
import { Toolbar } from '@/components/game/toolbar';
import { QuantityChoice, RatingChoice } from '../controls/choices';
import { ZoomButtons } from '../controls/zoom';
import { Description } from '../figure/description';
import styles from '../figure/figure.module.css';
import { Overlay } from '../figure/overlay';
import { StageLink } from '../figure/stage-link';

export default function SlicesStage(props: StageGame) {
  return (
    <BareStage {...props} aspect={1.3} autoplay className={styles.stage}>
      <StageLink />
      <Hud />
      <Screen>
        <Overlay />
      </Screen>
      <Description />
      <div className={styles.choices}>
        <RatingChoice />
        <QuantityChoice />
      </div>
      <Toolbar>
        <ZoomButtons />
      </Toolbar>
      <Sliders names={['coreRadiusAtEf0', 'cloudBaseAltitude', 'turbulence']} />
    </BareStage>
  );
}
