import { useTranslations } from 'next-intl';
import { EF_WINDS, rating } from '@/games/tornado/field/settings';
import { QUANTITIES } from '@/games/tornado/slices/settings';
import { change, useSetting } from '../figure/link';
import { setPeakWind } from '../figure/moves';
import { Choice } from './inputs';

export function RatingChoice() {
  const t = useTranslations('game.controls');
  const peakWind = useSetting(`peakWind${useSetting('selected')}`);
  return (
    <Choice
      label={t('rating')}
      options={EF_WINDS.map((_, level) => `EF${level}`)}
      chosen={rating(peakWind)}
      onChoose={(level) => change((settings, size) => setPeakWind(settings, size, EF_WINDS[level]))}
    />
  );
}

export function QuantityChoice() {
  const t = useTranslations('game');
  return (
    <Choice
      label={t('controls.quantity')}
      options={QUANTITIES.map((quantity) => t(`hud.${quantity}`))}
      chosen={useSetting('quantity')}
      onChoose={(quantity) => change({ quantity })}
    />
  );
}
