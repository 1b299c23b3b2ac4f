import { useLocale, useTranslations } from 'next-intl';
import { formatReadout } from '@/components/game/readout';
import { useStage } from '@/components/game/stage-context';
import { rating } from '@/games/tornado/field/settings';
import { slotsInUse } from '@/games/tornado/slices/settings';
import { sightOf } from '@/games/tornado/slices/sight';
import { useSettings } from './link';

const READINGS = ['radius', 'column', 'atAxis', 'atWall', 'atReach'];

/** The figure in words, for a reader who cannot see it. */
export function Description() {
  const t = useTranslations('game.figure');
  const locale = useLocale();
  const { game, display } = useStage();
  const settings = useSettings();
  // Laying out this much text would slow a drag down.
  if (settings.draft) return null;

  const { quantity, probe, ground } = sightOf(settings);
  const readings = READINGS.map((name) => [
    name,
    formatReadout(display.hud[name], game.readouts[name], locale),
  ]);
  return (
    <p className="visually-hidden">
      {t('description', {
        ...Object.fromEntries(readings),
        count: slotsInUse(settings).length,
        rating: rating(settings[`peakWind${settings.selected}`]),
        quantity: t(`legend.${quantity}`),
        bearing: settings.bearing,
        height: probe.z - ground,
        distance: probe.along,
      })}
    </p>
  );
}
