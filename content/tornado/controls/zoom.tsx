import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { change } from '../figure/link';
import { frame, FRAMINGS, zoom, ZOOM_STEP } from '../figure/moves';
import styles from './controls.module.css';

export function ZoomButtons() {
  const t = useTranslations('game.controls');
  const by = (factor: number) => () => change((settings) => zoom(settings, factor));
  return (
    <>
      <Button icon="zoomOut" label={t('zoomOut')} onClick={by(1 / ZOOM_STEP)} />
      <Button icon="zoomIn" label={t('zoomIn')} onClick={by(ZOOM_STEP)} />
    </>
  );
}

export function FramingButtons() {
  const t = useTranslations('game.controls');
  return (
    <div className={styles.row}>
      {FRAMINGS.map((framing) => (
        <Button
          key={framing}
          look="outline"
          onClick={() => change((settings, size) => frame(settings, size, framing))}
        >
          {t(`framings.${framing}`)}
        </Button>
      ))}
    </div>
  );
}
