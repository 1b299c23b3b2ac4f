import { useTranslations } from 'next-intl';
import { BareStage, type StageGame } from '@/components/game/bare-stage';
import { Curtain } from '@/components/game/curtain';
import { Hud } from '@/components/game/hud';
import { Pad } from '@/components/game/pad';
import { Screen } from '@/components/game/screen';
import { Sliders } from '@/components/game/sliders';
import { useStage } from '@/components/game/stage-context';
import { Toolbar } from '@/components/game/toolbar';
import { Choice } from '@/components/ui/choice';
import { moveDust } from '@/games/tornado/ground/dust/batch';
import { INITIAL, MODES } from '@/games/tornado/ground/settings';
import { DustLayer } from '../ground/dust-layer';
import type { Processors } from '../ground/open-dust';
import styles from '../ground/scene.module.css';

/** With no shader or worker to load, the page moves as much dust as it has time for. */
const IN_THE_PAGE: Processors = {
  openGpu: async () => null,
  startLane: async () => ({ move: async (batch) => moveDust(batch), stop() {} }),
};

export default function GroundStage(props: StageGame) {
  return (
    <BareStage {...props} aspect={1.34} className={styles.stage}>
      <Hud />
      <Screen>
        <DustLayer processors={IN_THE_PAGE} />
        <Curtain />
      </Screen>
      <div className={styles.choices}>
        <Modes />
      </div>
      <Toolbar />
      <Pad />
      <Sliders names={['peakWind', 'tornadoes', 'travelX']} />
    </BareStage>
  );
}

function Modes() {
  const t = useTranslations('game');
  const { display, playerRef } = useStage();
  return (
    <Choice
      label={t('settings.mode')}
      options={MODES.map((mode, value) => ({ value, text: t(`modes.${mode}`) }))}
      value={display.settings.mode ?? INITIAL.mode}
      onChange={(mode) => playerRef.current?.changeSetting('mode', mode)}
    />
  );
}
