import { useLocale, useTranslations } from 'next-intl';
import type { CSSProperties } from 'react';
import { formatReadout, hudAttributes, mainReadouts } from '@/components/game/readout';
import { useStage } from '@/components/game/stage-context';
import { useLabel } from '@/components/game/use-label';
import { Icon } from '@/components/ui/icon';
import { READOUTS } from '@/games/lander/hud';
import { LIMITED, LOW_FUEL_SECONDS, readCondition } from './conditions';
import styles from './instruments.module.css';

const FULL_ALTITUDE = 100;

export function Instruments() {
  const { game, display } = useStage();
  const { hud } = display;
  const added = mainReadouts(game).filter(([name]) => !(name in READOUTS));
  const fuel = Number(hud.fuel ?? Infinity);

  return (
    <dl className={styles.instruments}>
      <Instrument name="altitude" gauge="bar" share={Number(hud.altitude ?? 0) / FULL_ALTITUDE} />
      {LIMITED.map((condition) => {
        const { value, limit, holds } = readCondition(hud, condition);
        // The safe band is the middle third of the dial.
        const share = 0.5 + value / (6 * limit);
        const { key } = condition;
        return (
          <Instrument key={key} name={key} gauge="needle" share={share} mark={holds && 'safe'} />
        );
      })}
      <Instrument
        name="fuel"
        gauge="bar"
        share={fuel / Number(hud.fullTank)}
        mark={fuel < LOW_FUEL_SECONDS && 'low'}
      />
      {added.map(([name]) => (
        <Instrument key={name} name={name} />
      ))}
    </dl>
  );
}

interface Props {
  name: string;
  gauge?: 'bar' | 'needle';
  /** How far along the gauge the value is, from 0 to 1. */
  share?: number;
  mark?: 'safe' | 'low' | false;
}

function Instrument({ name, gauge, share, mark }: Props) {
  const t = useTranslations('game');
  const locale = useLocale();
  const getLabel = useLabel('hud');
  const { game, display } = useStage();
  const value = display.hud[name];
  if (!game.readouts[name]) return null;
  const { unit, ...format } = game.readouts[name];
  const style = { '--share': Math.min(1, Math.max(0, share || 0)) } as CSSProperties;

  return (
    <div data-mark={mark || undefined}>
      <dt>{getLabel(name)}</dt>
      <dd {...hudAttributes(name, value)}>
        {formatReadout(value, format, locale)}
        {unit === '°' ? unit : <small>{unit}</small>}
      </dd>
      <dd className={styles.gauge}>
        {gauge && <span className={styles[gauge]} style={style} />}
        {mark && <Icon name={mark === 'safe' ? 'check' : 'warning'} />}
        {mark && <span className="visually-hidden">{t(`marks.${mark}`)}</span>}
      </dd>
    </div>
  );
}
