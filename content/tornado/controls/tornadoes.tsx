import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { SLOTS, slotsInUse } from '@/games/tornado/slices/settings';
import { change, useSettings } from '../figure/link';
import { addTornado, removeTornado } from '../figure/moves';
import styles from './controls.module.css';
import { Choice } from './inputs';

/** Selects, adds and removes tornadoes. */
export function Tornadoes() {
  const t = useTranslations('game.controls');
  const settings = useSettings();
  const slots = slotsInUse(settings);
  // A button that has done all it can is marked rather than disabled, so that it keeps focus.
  return (
    <div className={styles.row}>
      <Choice
        label={t('selected')}
        options={slots.map((slot) => String(slot + 1))}
        chosen={slots.indexOf(settings.selected)}
        onChoose={(index) => change({ selected: slots[index] })}
      />
      <Button
        look="outline"
        aria-disabled={slots.length === SLOTS.length}
        onClick={() => change(addTornado)}
      >
        {t('add')}
      </Button>
      <Button
        look="outline"
        aria-disabled={slots.length === 1}
        onClick={() => change((now) => removeTornado(now, now.selected))}
      >
        {t('remove')}
      </Button>
    </div>
  );
}
