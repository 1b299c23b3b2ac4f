'use client';

import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { formatReadout, hudAttributes, mainReadouts } from './readout';
import { useStage } from './stage-context';
import { useLabel } from './use-label';
import styles from './stage.module.css';

/** The game's readouts, followed by any `<HudItem>` children. */
export function Hud({ children }: { children?: ReactNode }) {
  const getLabel = useLabel('hud');
  const locale = useLocale();
  const { game, display } = useStage();
  return (
    <dl className={styles.hud} data-part="hud">
      {mainReadouts(game).map(([key, readout]) => (
        <HudItem key={key} name={key} label={getLabel(key)} value={display.hud[key]}>
          {formatReadout(display.hud[key], readout, locale)}
        </HudItem>
      ))}
      {children}
    </dl>
  );
}

interface ItemProps {
  name: string;
  label: string;
  value: Parameters<typeof hudAttributes>[1];
  children: ReactNode;
}

export function HudItem({ name, label, value, children }: ItemProps) {
  return (
    <div>
      <dt className="eyebrow">{label}</dt>
      <dd {...hudAttributes(name, value)}>{children}</dd>
    </div>
  );
}
