'use client';

import { useLocale, useTranslations } from 'next-intl';
import { formatReadout } from '@/components/game/readout';
import { useStore } from '@/components/ui/use-store';
import type { Term } from '@/games/tornado/field/tornado';
import { READOUTS } from '@/games/tornado/slices/probe';
import { Switch } from '../controls/inputs';
import { figure } from '../figure/link';

export function LineName({ name, term }: { name: string; term?: Term }) {
  const label = useTranslations('game.hud')(name);
  return term ? <Switch name={term} label={label} /> : label;
}

export function LiveValue({ name }: { name: string }) {
  const locale = useLocale();
  const value = useStore(figure, ({ hud }) => hud[name]);
  return (
    <dd className="needs-script" data-term={name}>
      {formatReadout(value, READOUTS[name], locale)}
    </dd>
  );
}
