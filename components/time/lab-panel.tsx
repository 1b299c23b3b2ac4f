import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { isSameCode } from '@/lib/engine/event-log';
import type { Player } from '@/lib/engine/player';
import type { LoopKind } from '@/lib/engine/simulation';
import { LAB_MS, REFRESH_RATES } from '@/lib/time/lab';
import { useWorkbench } from '../editor/workbench-context';
import { formatReadout } from '../game/readout';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import styles from './lab.module.css';
import { MISHAPS, useLab, type Experiment, type Mishap } from './use-lab';

export interface LabOptions {
  scene?: string;
  autopilot?: boolean;
  /** The HUD value to compare, with three decimals. */
  readout?: string;
}

export function LabPanel(props: LabOptions & { present: boolean }) {
  const player = useWorkbench().player();
  return player && <Lab player={player} {...props} />;
}

function Lab({
  player,
  present,
  scene,
  autopilot = false,
  readout,
}: LabOptions & { player: Player; present: boolean }) {
  const t = useTranslations();
  const locale = useLocale();
  const { game } = player;
  const loops: LoopKind[] = game.stepBy
    ? ['per-frame', 'variable', 'fixed']
    : ['per-frame', 'fixed'];
  const [experiment, setExperiment] = useState<Experiment>({
    loop: 'per-frame',
    scene,
    autopilot,
    playing: false,
  });
  const { readings, watchedMs, mishap, failed, running, screensRef, cause } = useLab(
    player,
    experiment,
    present,
  );

  // An edit clears the results, which were of other code.
  useEffect(() => {
    let { code } = player.run;
    return player.watch(() => {
      if (!isSameCode(player.run.code, code)) setExperiment((old) => ({ ...old, playing: false }));
      ({ code } = player.run);
    });
  }, [player]);

  function start(loop: LoopKind): void {
    cause(null);
    setExperiment({ ...experiment, loop, playing: true });
  }

  function disturb(kind: Mishap): void {
    if (!running) start(experiment.loop);
    cause(kind);
  }

  const figure = (
    name: string,
    label: string,
    text: string | number = '–',
    value: unknown = text,
  ) => (
    <div>
      <dt>{label}</dt>
      <dd data-reading={name} data-value={value}>
        {text}
      </dd>
    </div>
  );

  return (
    <>
      <Choice
        label={t('lab.loop')}
        options={loops.map((value) => ({ value, text: t(`lab.loops.${value}`) }))}
        value={experiment.loop}
        onChange={start}
      />
      <p className={styles.about} role="status">
        {t(failed ? 'lab.failed' : `lab.about.${experiment.loop}`)}
      </p>

      <div ref={screensRef} className={styles.screens} data-finished={watchedMs === LAB_MS}>
        {REFRESH_RATES.map((hertz, index) => {
          const { frames, ticks, hud } = readings[index] ?? {};
          const value = readout && hud?.[readout];
          return (
            <div key={hertz} data-hertz={hertz}>
              <p>{hertz}&nbsp;Hz</p>
              <canvas aria-hidden="true" />
              <dl>
                {figure('frames', t('lab.frames'), frames)}
                {figure('ticks', t('lab.ticks'), ticks)}
                {readout &&
                  figure(
                    readout,
                    t(`game.hud.${readout}`),
                    formatReadout(value, { ...game.readouts[readout], digits: 3 }, locale),
                    value,
                  )}
              </dl>
            </div>
          );
        })}
        {mishap && <p className={styles.mishap}>{t(`lab.during.${mishap}`)}</p>}
      </div>

      <div className={styles.buttons}>
        <Button
          look="solid"
          icon={running ? 'restart' : 'play'}
          onClick={() => start(experiment.loop)}
        >
          {t('lab.run', { seconds: LAB_MS / 1000 })}
        </Button>
        {(Object.keys(MISHAPS) as Mishap[]).map((kind) => (
          <Button key={kind} look="outline" onClick={() => disturb(kind)}>
            {t(`lab.cause.${kind}`)}
          </Button>
        ))}
        <span>{formatReadout(watchedMs / 1000, { digits: 1, unit: 's' }, locale)}</span>
      </div>
    </>
  );
}
