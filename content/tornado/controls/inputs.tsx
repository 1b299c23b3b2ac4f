'use client';

import { Slider } from '@/components/game/sliders';
import { OWN_SETTINGS, RANGES } from '@/games/tornado/slices/settings';
import { change, useSetting } from '../figure/link';
import { Checkbox } from './checkbox';
import { useDock } from './use-dock';

/** A slider for a setting of the world, or of the selected tornado. */
export function SettingSlider({ name }: { name: string }) {
  const selected = useSetting('selected');
  const setting = OWN_SETTINGS.includes(name) ? name + selected : name;
  return (
    <Slider
      name={name}
      range={RANGES[setting]}
      value={useSetting(setting)}
      onChange={(value) => change({ [setting]: value })}
    />
  );
}

export function Switch({ name, label }: { name: string; label: string }) {
  const isOn = useSetting(name) === 1;
  const dock = useDock();
  return (
    <Checkbox
      label={label}
      isOn={isOn}
      onChange={(on, box) => {
        change({ [name]: Number(on) });
        dock(box);
      }}
    />
  );
}
