import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { CommandQueue } from '@/lib/engine/command-queue';
import type { Player } from '@/lib/engine/player';
import { inspectPlayer, type ShownInspection } from '@/lib/time/inspect-player';
import type { Expansions } from '@/lib/time/value-node';
import { problemOf, type Problem } from '@/lib/runtime/problem';
import { createTracer, traceRun, type Series } from '@/lib/time/tracer';
import { formatReadout, mainReadouts } from '../game/readout';
import { useStage } from '../game/stage-context';
import { useLabel } from '../game/use-label';
import { Plot } from '../ui/plot';
import styles from './inspector.module.css';
import { Field } from './field';
import { ValueTree } from './value-tree';
import { useWorkerClient } from './use-worker-client';

const MOST_PLOTS = 2;
const SAMPLES = 300;
const STATE_INTERVAL_MS = 100;
const PLOT_INTERVAL_MS = 400;

const reveal = (panel: Element | null) => panel?.scrollIntoView({ block: 'nearest' });

/** The state at the moment on show, and plots of any of its numbers over the whole run. */
export function Inspector({ player }: { player: Player }) {
  const t = useTranslations();
  const locale = useLocale();
  const { game, display } = useStage();
  const readouts = mainReadouts(game).filter(([key]) => typeof display.hud[key] === 'number');
  const [fields, setFields] = useState(readouts.slice(0, MOST_PLOTS).map(([key]) => `hud.${key}`));
  const getLabel = useLabel('hud');
  const [expansions, setExpansions] = useState<Expansions>({});
  const inspection = useInspection(player, expansions);
  const timing = inspection?.timing ?? player.run.shown;
  const { plotted, unavailable } = useSeries(player, fields);
  const excuse = unavailable ? 'timeline.offline' : 'timeline.nothingYet';

  function toggle(field: string): void {
    const others = fields.filter((other) => other !== field);
    setFields(others.length < fields.length ? others : [...fields, field].slice(-MOST_PLOTS));
  }

  function onExpand(path: string, childCount: number): void {
    const others = Object.entries(expansions).filter(([other]) => other !== path);
    setExpansions(Object.fromEntries(childCount > 0 ? [...others, [path, childCount]] : others));
  }
  const treeProps = { expansions, onExpand, fields, toggle };

  function plot(series: Series, field: string, column: number) {
    const [root, key] = field.split('.');
    const readout = root === 'hud' ? game.readouts[key] : undefined;
    const name = readout ? getLabel(key) : field;
    const points = Array.from({ length: series.length }, (_, i): [number, number] => [
      series.timeMs(i) / 1000,
      series.value(i, column) * (readout?.scale ?? 1),
    ]);
    return (
      <figure key={field} data-plot={field}>
        <figcaption>{readout?.unit ? `${name} (${readout.unit})` : name}</figcaption>
        <Plot
          label={t('timeline.plotOf', { name })}
          lines={[{ name, points, style: 0 }]}
          xUnit="s"
          cursor={timing.timeMs / 1000}
        />
      </figure>
    );
  }

  return (
    <section
      className={styles.inspector}
      aria-label={t('timeline.inspector')}
      ref={reveal}
      data-inspector
      data-roomy
    >
      <div className={styles.state} tabIndex={0}>
        <p className="eyebrow">{t('timeline.atTick', { tick: timing.tick })}</p>
        {readouts.map(([key, readout]) => (
          <Field key={key} path={`hud.${key}`} name={getLabel(key)} {...{ fields, toggle }}>
            {formatReadout(display.hud[key], readout, locale)}
          </Field>
        ))}
        <p className={styles.root}>
          state{' '}
          <span title={t('timeline.fingerprint')} data-fingerprint>
            {inspection?.fingerprint}
          </span>
        </p>
        {inspection && <ValueTree node={inspection.state} {...treeProps} />}
        {inspection?.variables && (
          <>
            <p className={styles.root}>{t('timeline.variables')}</p>
            <ValueTree node={inspection.variables} {...treeProps} />
          </>
        )}
      </div>
      <div className={styles.plots}>
        {plotted && plotted.series.length > 1 && plotted.fields.length > 0 ? (
          plotted.fields.map((field, column) => plot(plotted.series, field, column))
        ) : (
          <p>{t(fields.length > 0 ? excuse : 'timeline.pickField')}</p>
        )}
      </div>
    </section>
  );
}

/** Calls `act` after each command while the game stands still, and at intervals while it moves. */
function watchCalmly(player: Player, intervalMs: number, act: () => void): () => void {
  let lastMs = -Infinity;
  return player.watch(() => {
    if (player.display.moving && performance.now() - lastMs < intervalMs) return;
    lastMs = performance.now();
    act();
  });
}

function useInspection(player: Player, expansions: Expansions): ShownInspection | undefined {
  const [inspection, setInspection] = useState<ShownInspection>();
  const [requests] = useState(() => new CommandQueue());
  useEffect(
    () =>
      watchCalmly(player, STATE_INTERVAL_MS, () =>
        requests.replace('inspect', async () => {
          const next = await inspectPlayer(player, expansions);
          if (next) setInspection(next);
        }),
      ),
    [player, expansions, requests],
  );
  return inspection;
}

function useSeries(player: Player, fields: string[]) {
  const { entry } = useStage();
  const { client, failed } = useWorkerClient();
  const [replays] = useState(() => new CommandQueue());
  const [plotted, setPlotted] = useState<{ series: Series; fields: string[] } | null>(null);
  const [problem, setProblem] = useState<Problem>();

  useEffect(() => {
    if (!client) return;
    const tracer = createTracer(client, entry);
    let traced = { run: {}, tick: -1 };
    return watchCalmly(player, PLOT_INTERVAL_MS, () => {
      const { run } = player;
      if (traced.run === run && traced.tick === run.end.tick) return;
      traced = { run, tick: run.end.tick };
      const stride = Math.ceil((run.end.tick - run.firstTick + 1) / SAMPLES);
      replays.replace('plot', () =>
        traceRun(tracer, run, { fields, stride }).then(
          (series) => {
            setPlotted({ series, fields });
            setProblem(undefined);
          },
          (error) => {
            setPlotted(null);
            setProblem(problemOf(error));
          },
        ),
      );
    });
  }, [player, client, entry, fields, replays]);

  return { plotted, unavailable: failed || problem?.kind === 'unavailable' };
}
