import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStage } from '@/components/game/stage-context';
import { Button } from '@/components/ui/button';
import type { Display } from '@/lib/engine/display';
import { LOW_FUEL_SECONDS } from './conditions';
import { useSound } from './react/use-sound';
import type { Cue } from './synthesiser';

function cueFor({ outcome, hud }: Display): Cue | undefined {
  if (outcome !== null) return outcome === 'landed' ? 'landed' : 'crashed';
  if (Number(hud.fuel) < LOW_FUEL_SECONDS) return 'lowFuel';
}

/** Sound is off at each visit, until this is pressed. */
export function SoundButton() {
  const t = useTranslations('game');
  const { display, command } = useStage();
  const [on, setOn] = useState(false);
  useSound(on, display.status === 'running' && display.hud.burning === true, cueFor(display));

  return (
    <Button
      icon={on ? 'sound' : 'muted'}
      label={t('sound')}
      aria-pressed={on}
      onClick={({ detail }) => (detail === 0 ? setOn(!on) : command(() => setOn(!on)))}
    />
  );
}
