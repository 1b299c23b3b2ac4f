import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useWorkbench } from '@/components/editor/workbench-context';
import { formatReadout } from '@/components/game/readout';
import { Choice } from '@/components/ui/choice';
import { Key, Plot, type Line } from '@/components/ui/plot';
import { exactFall, INTEGRATORS, steppedFall } from '@/games/lander/integrators';
import { SETTINGS } from '@/games/lander/settings';
import { CommandQueue } from '@/lib/engine/command-queue';
import { createReplay, isSameCode, type Overlays } from '@/lib/engine/event-log';
import type { Run } from '@/lib/engine/run';

const RATES = [30, 60, 120, 144];
const SECONDS = Array.from({ length: 11 }, (_, second) => second);
/** The same for every rate, so that a shorter step is seen to do better. */
const RANGE_CM: [number, number] = [-30, 30];
const GRAVITY = SETTINGS.gravity.initial;

const errorInCm = (second: number, fallen: number): [number, number] => [
  second,
  100 * (fallen - exactFall(GRAVITY, second)),
];

/** Drops the real craft with the reader's own rules, and notes its error each second until it lands. */
async function dropCraft(
  { runner: stageRunner, code }: Run,
  rate: number,
): Promise<Line['points']> {
  const runner = stageRunner.fork();
  const replay = createReplay({ seed: 1, settings: {}, scene: 'fall' }, code);
  const playFrames = (count: number) =>
    runner.execute(replay, {
      type: 'frames',
      lengthsMs: Array(count).fill(1000 / rate),
      loop: 'variable',
      autopilot: false,
    });
  try {
    const height = Number((await playFrames(0)).hud.altitude);
    const points = [errorInCm(0, 0)];
    for (const second of SECONDS.slice(1)) {
      const { hud, outcome } = await playFrames(rate);
      if (outcome !== null) break;
      points.push(errorInCm(second, height - Number(hud.altitude)));
    }
    return points;
  } finally {
    runner.close();
  }
}

export function IntegratorPlot({ present }: { present: boolean }) {
  const t = useTranslations('game.integrators');
  const locale = useLocale();
  const player = useWorkbench().player();
  const [rate, setRate] = useState(120);
  const [own, setOwn] = useState<Line['points']>([]);
  const [drops] = useState(() => new CommandQueue());

  useEffect(() => {
    if (!present) return;
    let dropped: Overlays | undefined;
    return player?.watch(() => {
      const { run } = player;
      if (dropped && isSameCode(run.code, dropped)) return;
      dropped = run.code;
      drops.replace('drop', () => dropCraft(run, rate).then(setOwn, () => setOwn([])));
    });
  }, [player, rate, present, drops]);

  const lines: Line[] = Object.entries(INTEGRATORS).map(([name, integrator], index) => ({
    name,
    style: [1, 0, 2][index],
    points: SECONDS.map((second) =>
      errorInCm(second, steppedFall(integrator, GRAVITY, second, rate)),
    ),
  }));
  lines.push({ name: 'yours', style: 3, points: own });

  return (
    <>
      <figcaption className="eyebrow">{t('title')}</figcaption>
      <Choice
        label={t('rate')}
        options={RATES.map((value) => ({ value, text: `1/${value}\u00a0s` }))}
        value={rate}
        onChange={setRate}
      />
      <Plot label={t('title')} lines={lines} xUnit="s" range={RANGE_CM} yTicks={5} />
      <dl>
        {lines.map(({ name, style, points }) => (
          <div key={name} data-integrator={name}>
            <dt>
              <Key style={style}>{t(name)}</Key>
            </dt>
            <dd>{formatReadout(points.at(-1)?.[1], { digits: 2, unit: 'cm' }, locale)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
