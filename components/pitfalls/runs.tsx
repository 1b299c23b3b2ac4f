import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { Comparison } from '@/lib/pitfalls/comparison';
import { isInGap } from '@/lib/pitfalls/playback';
import type { Trial } from '@/lib/pitfalls/trial';
import { ProblemMessage } from '../editor/problem-message';
import { useWorkbench } from '../editor/workbench-context';
import { messageValues } from '../game/readout';
import timeline from '../time/timeline.module.css';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { listen } from '@/lib/listen';
import { useStore } from '../ui/use-store';
import { InputMarks } from './input-marks';
import styles from './runs.module.css';
import { usePlayback } from './use-playback';

/** The wrong code and the right code side by side, on the same recorded input. */
export function Runs({ trial }: { trial: Trial }) {
  const t = useTranslations();
  const workbench = useWorkbench();
  const [comparison] = useState(() => new Comparison(workbench, trial));
  const { result, problem } = useStore(comparison, (verdict) => verdict);
  const { readings, trialMs, ended, endMs, playing, toggle, scrub, screensRef, sliderRef } =
    usePlayback(comparison, trial);
  useEffect(() => {
    const pitfall = screensRef.current!.closest('[data-pitfall]')!;
    return listen(pitfall, { focusout: () => comparison.retireIfRepaired() });
  }, [comparison, screensRef]);

  const { gap, hertz, pace } = trial;
  const repaired = result === 'repaired';
  const sides = [
    { name: 'wrong', isSound: repaired, label: t(repaired ? 'pitfall.yours' : 'lesson.wrong') },
    { name: 'right', isSound: true, label: t('lesson.right') },
  ];
  const notes = [
    // In slow motion, a high rate is only there to keep the picture smooth.
    hertz && (pace ?? 1) >= 1 && t('pitfall.screen', { hertz }),
    pace && t('pitfall.pace', { pace }),
  ].filter(Boolean);

  return (
    <>
      <div ref={screensRef} className={styles.screens} data-ended={ended}>
        {sides.map(({ name, isSound, label }, side) => (
          <div key={name} data-run={name} data-sound={isSound}>
            <p className="eyebrow">
              <Icon name={isSound ? 'check' : 'close'} /> {label}
            </p>
            <div className={styles.screen}>
              <canvas aria-hidden="true" />
              {gap && isInGap(trial, trialMs) && (
                <p aria-hidden="true">
                  {t(`pitfall.gap.${gap.kind}`, {
                    seconds: Math.ceil((trialMs - gap.atMs) / 1000),
                  })}
                </p>
              )}
            </div>
            <p data-account>
              {readings[side] && t(`game.pitfalls.${trial.wrong}`, messageValues(readings[side]))}
            </p>
          </div>
        ))}
      </div>

      <div className={styles.transport}>
        <Button
          look="solid"
          icon={playing ? 'pause' : ended ? 'restart' : 'play'}
          label={t(`pitfall.${playing ? 'pause' : ended ? 'again' : 'play'}`)}
          onClick={toggle}
        />
        <div>
          <InputMarks trial={trial} trialMs={trialMs} />
          <div className={timeline.timeline}>
            <input
              ref={sliderRef}
              type="range"
              max={endMs}
              step={endMs / 100}
              defaultValue={0}
              aria-label={t('pitfall.time')}
              aria-valuetext={t('pitfall.seconds', { seconds: trialMs / 1000 })}
              onChange={({ target }) => scrub(Math.round(target.valueAsNumber))}
            />
          </div>
        </div>
      </div>

      <figcaption className={styles.verdict} data-verdict={problem ? 'error' : result}>
        <span role="status">{t(`pitfall.verdict.${problem ? 'error' : result}`)}</span>
        {notes.length > 0 && <small>{notes.join(' · ')}</small>}
        {problem && !comparison.isEdited && <ProblemMessage problem={problem} />}
      </figcaption>
    </>
  );
}
