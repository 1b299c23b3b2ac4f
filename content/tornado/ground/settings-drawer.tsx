import { useTranslations } from 'next-intl';
import { useStage } from '@/components/game/stage-context';
import { Button } from '@/components/ui/button';
import { WORLD_RANGES } from '@/games/tornado/field/settings';
import styles from '../controls/controls.module.css';
import { GroundControls } from './controls';

const GROUPS = {
  storm: ['peakWind', 'tornadoes', 'travelX', 'travelY', ...Object.keys(WORLD_RANGES), 'corner'],
  blocks: ['blockBudgetPerTick', 'showSweep'],
  dust: ['dustSpeed', 'workers', 'mostPieces', 'useGpu'],
};

interface Props {
  id: string;
  isOpen: boolean;
  onClose(): void;
}

export function SettingsDrawer({ id, isOpen, onClose }: Props) {
  const t = useTranslations('game.ground');
  const { command } = useStage();
  const close = () => command(onClose);
  return (
    <div id={id} hidden={!isOpen} className={styles.drawer} data-roomy>
      {isOpen && (
        <section aria-label={t('open')} onKeyDown={({ key }) => key === 'Escape' && close()}>
          <header>
            <p>{t('open')}</p>
            <Button icon="close" label={t('close')} onClick={close} />
          </header>
          {Object.entries(GROUPS).map(([group, names]) => (
            <fieldset key={group}>
              <legend className="eyebrow">{t(`groups.${group}`)}</legend>
              <GroundControls names={names} />
            </fieldset>
          ))}
        </section>
      )}
    </div>
  );
}
