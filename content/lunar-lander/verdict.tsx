import { useLocale, useTranslations } from 'next-intl';
import { formatReadout } from '@/components/game/readout';
import { useStage } from '@/components/game/stage-context';
import { Icon } from '@/components/ui/icon';
import { READOUTS } from '@/games/lander/hud';
import type { Readout } from '@/lib/engine/game';
import { LIMITED, readCondition, shownSize } from './conditions';
import styles from './verdict.module.css';

/** The four conditions, each with what was measured at contact. */
export function Verdict() {
  const t = useTranslations('game');
  const locale = useLocale();
  const { hud } = useStage().display;
  const margin = Number(hud.padMargin);

  const pad = {
    check: 'pad',
    holds: hud.padOk === true,
    measured: formatReadout(
      margin < 0 ? Math.max(0.1, -margin) : margin,
      READOUTS.altitude,
      locale,
    ),
    note: t(margin < 0 ? 'verdict.outside' : 'verdict.inside'),
  };

  const limited = LIMITED.map((condition) => {
    const { value, limit, holds } = readCondition(hud, condition);
    const readout: Readout = READOUTS[condition.key];
    const digits = readout.digits + 1;
    const size = shownSize(value, limit, 10 ** -digits / (readout.scale ?? 1));
    return {
      check: condition.check,
      holds,
      measured: formatReadout(size, { ...readout, digits }, locale),
      note: t('verdict.limit', { limit: formatReadout(limit, readout, locale) }),
    };
  });

  return (
    <ul className={styles.conditions}>
      {[pad, ...limited].map(({ check, holds, measured, note }) => (
        <li key={check} data-condition={check} data-holds={holds}>
          <span className={styles.name}>
            <Icon name={holds ? 'check' : 'close'} />
            {t(`verdict.${check}`)}
          </span>{' '}
          <strong>{measured}</strong> <small>{note}</small>{' '}
          <span className="visually-hidden">{t(holds ? 'verdict.met' : 'verdict.missed')}</span>
        </li>
      ))}
    </ul>
  );
}
