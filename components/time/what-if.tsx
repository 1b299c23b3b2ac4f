import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { WHOLE } from '@/lib/engine/paint';
import type { Player } from '@/lib/engine/player';
import type { Problem } from '@/lib/runtime/problem';
import { createTracer, type Series } from '@/lib/time/tracer';
import { watchWhatIf, type Answer } from '@/lib/time/watch-what-if';
import { frameAround } from '@/lib/time/what-if';
import { ProblemMessage } from '../editor/problem-message';
import { useWorkbench } from '../editor/workbench-context';
import { formatReadout, messageValues } from '../game/readout';
import { useStage } from '../game/stage-context';
import { Button } from '../ui/button';
import { GhostPicture } from './ghost-picture';
import { Paths } from './paths';
import { useWorkerClient } from './use-worker-client';
import styles from './what-if.module.css';

/** What the run on show would have been under the reader's latest code and settings. */
export function WhatIf({ player }: { player: Player }) {
  const t = useTranslations();
  const locale = useLocale();
  const { game, entry, display, command } = useStage();
  const { client } = useWorkerClient();
  const [answer, setAnswer] = useState<Answer>(null);

  useEffect(() => {
    if (client) return watchWhatIf(player, createTracer(client, entry), setAnswer);
  }, [player, client, entry]);

  const comparison = answer && 'was' in answer ? answer : null;
  const parting = comparison?.parting ?? null;
  const trail = game.ghost?.trailTicks;
  const frame = useMemo(() => {
    if (comparison && comparison.parting !== null) return trail ? WHOLE : frameAround(comparison);
  }, [comparison, trail]);
  useEffect(() => player.setOverview(frame), [player, frame]);

  if (answer && 'kind' in answer) return <Failure problem={answer} />;
  if (!comparison || !client) return null;

  const ending = (tense: 'was' | 'would', { hud, outcome }: Series) =>
    t(`game.whatIf.${tense}`, { ...messageValues(hud), outcome: outcome ?? 'none' });
  const [was, would] = [ending('was', comparison.was), ending('would', comparison.would)];
  const isSame = parting === null && was === ending('was', comparison.would);
  const { keys, plan } = comparison;
  if (isSame) {
    const isChanged = display.edited || Object.keys(display.settings).length > 0;
    if (keys !== 'reader' || !isChanged) return null;
    return (
      <p className={styles.same} data-what-if="same">
        {t('whatIf.same')}
      </p>
    );
  }

  const tick = parting === null ? null : comparison.was.tick(parting);
  const restTick = Math.min(plan.lastTick, (tick ?? 0) + (trail ?? Infinity));
  const seconds = comparison.was.timeMs(parting ?? 0) / 1000;
  const time = formatReadout(seconds, { digits: 2, unit: 's' }, locale);
  return (
    <div
      className={styles.summary}
      data-what-if={comparison.would.outcome ?? 'unfinished'}
      data-parting={tick ?? undefined}
    >
      <div role="status">
        <p className={styles.was}>{was}</p>
        <p className={styles.would}>{would}</p>
        <p className={styles.detail}>
          {t(`whatIf.keys.${keys}`)} {tick !== null && t('whatIf.parting', { tick, time })}
        </p>
      </div>
      <Button
        icon="close"
        label={t('whatIf.close')}
        onClick={() => command(() => setAnswer(null))}
      />
      {frame &&
        parting !== null &&
        createPortal(
          <div className={styles.overlay} aria-hidden="true">
            <GhostPicture player={player} client={client} plan={plan} restTick={restTick} />
            <Paths {...comparison} parting={parting} frame={frame} trail={trail} />
          </div>,
          player.output.context.canvas.parentElement!,
        )}
    </div>
  );
}

/** The replay met a fault that the game itself has not reached yet. */
function Failure({ problem }: { problem: Problem }) {
  const t = useTranslations('whatIf');
  const { edits } = useWorkbench();
  // Thousands of ticks of slow code can outlast a job's time without being stuck.
  if (problem.kind === 'hang') return <p className={styles.same}>{t('slow')}</p>;
  const listing = problem.region && edits.listingIn(problem.region);
  return (
    <div className={styles.same} data-what-if="failed">
      {t('failed')} {listing && <a href={`#${listing}`}>{listing}</a>}
      <ProblemMessage problem={problem} />
    </div>
  );
}
