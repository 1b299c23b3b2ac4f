'use client';

import type { ComponentType, SyntheticEvent } from 'react';
import { QuantityChoice, RatingChoice } from './choices';
import styles from './controls.module.css';
import { SettingSlider } from './inputs';
import { Tornadoes } from './tornadoes';
import { useDock } from './use-dock';
import { FramingButtons } from './zoom';

const SPECIAL: Record<string, ComponentType | undefined> = {
  rating: RatingChoice,
  quantity: QuantityChoice,
  framing: FramingButtons,
  tornadoes: Tornadoes,
};

/** Some of the figure's controls: a slider for each setting named, or one of `SPECIAL`. */
export function Controls({ names }: { names: string[] }) {
  const dock = useDock();
  const onUse = ({ currentTarget }: SyntheticEvent) => dock(currentTarget);
  return (
    <div className={`needs-script ${styles.controls}`} onChange={onUse} onClick={onUse}>
      {names.map((name) => {
        const Special = SPECIAL[name];
        return Special ? <Special key={name} /> : <SettingSlider key={name} name={name} />;
      })}
    </div>
  );
}
