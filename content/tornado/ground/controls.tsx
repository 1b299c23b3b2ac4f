'use client';

import { useTranslations } from 'next-intl';
import { useSyncExternalStore, type ComponentType, type SyntheticEvent } from 'react';
import { useWorkbench } from '@/components/editor/workbench-context';
import { Slider } from '@/components/game/sliders';
import { Choice } from '@/components/ui/choice';
import { useStore } from '@/components/ui/use-store';
import { EF_WINDS, range, rating } from '@/games/tornado/field/settings';
import { MODES, RANGES } from '@/games/tornado/ground/settings';
import styles from '../controls/controls.module.css';
import { Checkbox } from '../controls/checkbox';
import { useDock } from '../controls/use-dock';
import { defaultChoices, MOST_PIECES, type Choices } from '../dust/diagnostics';
import { carryOnFromThere } from '../past';
import { GROUND_ENTRY } from './entry';
import { choicesNow, chosen, groundSettings } from './link';

type Name = keyof typeof RANGES;

function useGroundSetting(name: Name) {
  const workbench = useWorkbench();
  const value = useStore(groundSettings, (settings) => settings[name]);
  async function onChange(next: number): Promise<void> {
    const settings = { ...groundSettings.value, [name]: next };
    groundSettings.set(settings);
    const player = await workbench.pin(GROUND_ENTRY);
    if (!player?.run?.rewound) return player?.changeSetting(name, next);
    carryOnFromThere(player);
    return player.changeSettings(settings);
  }
  return [value, onChange] as const;
}

function useChoice<Key extends keyof Choices>(name: Key) {
  const value = useSyncExternalStore(
    chosen.subscribe,
    () => choicesNow()[name],
    () => defaultChoices()[name],
  );
  function onChange(next: Choices[Key]): void {
    chosen.set({ ...chosen.value, [name]: next });
  }
  return [value, onChange] as const;
}

export function RatingChoice() {
  const t = useTranslations('game.settings');
  const [peakWind, onChange] = useGroundSetting('peakWind');
  return (
    <Choice
      label={t('rating')}
      options={EF_WINDS.map((_, level) => ({ value: level, text: `EF${level}` }))}
      value={rating(peakWind)}
      onChange={(level) => onChange(EF_WINDS[level])}
    />
  );
}

export function ModeChoice() {
  const t = useTranslations('game');
  const [mode, onChange] = useGroundSetting('mode');
  const options = MODES.map((name, value) => ({ value, text: t(`ground.modes.${name}`) }));
  return <Choice label={t('settings.mode')} options={options} value={mode} onChange={onChange} />;
}

function Setting({ name }: { name: Name }) {
  const t = useTranslations('game.settings');
  const [value, onChange] = useGroundSetting(name);
  if (RANGES[name].max === 1) {
    return <Checkbox label={t(name)} isOn={value === 1} onChange={(on) => onChange(Number(on))} />;
  }
  return <Slider name={name} range={RANGES[name]} value={value} onChange={onChange} />;
}

function UseGpu() {
  const t = useTranslations('game.settings');
  const [isOn, onChange] = useChoice('useGpu');
  return <Checkbox label={t('useGpu')} isOn={isOn} onChange={onChange} />;
}

function Workers() {
  const [value, onChange] = useChoice('workers');
  const limits = range(1, 1, Math.max(16, value), 1);
  return <Slider name="workers" range={limits} value={value} onChange={onChange} />;
}

function MostPieces() {
  const [value, onChange] = useChoice('mostPieces');
  const limits = range(MOST_PIECES, 1000, MOST_PIECES, 1000);
  return <Slider name="mostPieces" range={limits} value={value} onChange={onChange} />;
}

const SPECIAL: Record<string, ComponentType | undefined> = {
  rating: RatingChoice,
  mode: ModeChoice,
  useGpu: UseGpu,
  workers: Workers,
  mostPieces: MostPieces,
};

/** Some of the ground scene's controls: one for each setting named, or one of `SPECIAL`. */
export function GroundControls({ names }: { names: string[] }) {
  const dock = useDock(GROUND_ENTRY);
  const onChange = ({ currentTarget }: SyntheticEvent) => dock(currentTarget);
  return (
    <div className={`needs-script ${styles.controls}`} onChange={onChange}>
      {names.map((name) => {
        const Special = SPECIAL[name];
        return Special ? <Special key={name} /> : <Setting key={name} name={name as Name} />;
      })}
    </div>
  );
}
