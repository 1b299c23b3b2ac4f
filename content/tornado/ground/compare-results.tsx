import { useLocale, useTranslations } from 'next-intl';
import {
  COUNTS,
  cpuSpeed,
  driftInFlight,
  gpuSpeed,
  stillWeather,
  TOLERANCE,
  windDifference,
  type Drift,
} from '../dust/compare';
import { openGpu, type Adapter } from '../dust/gpu';
import { shippedLane } from '../dust/pool';
import generated from '../generated.json';
import { choicesNow } from './link';
import { Plot, type Series } from './plot';

export interface Found {
  workers: number;
  adapter: Adapter | null;
  /** Steps a second, for each of `COUNTS` so far. */
  cpu: number[];
  gpu: number[];
  wind?: { worst: number; samples: number };
  drifts?: Drift[];
}

/** A count is left out when one step of it would take longer than this. */
const LONGEST_STEP_SECONDS = 1;

/** Tells `onFound` all that is known, after each measurement. */
export async function compare(onFound: (found: Found) => void, signal: AbortSignal) {
  const { workers } = choicesNow();
  const gpu = await openGpu(generated.shader).catch(() => null);
  const lanes = Array.from({ length: workers }, () => shippedLane(generated.workerUrl));
  const weather = stillWeather();
  let found: Found = { workers, adapter: gpu?.adapter ?? null, cpu: [], gpu: [] };

  function add(more: Partial<Found>): void {
    signal.throwIfAborted();
    onFound((found = { ...found, ...more }));
  }

  async function climb(path: 'cpu' | 'gpu', measure: (count: number) => Promise<number>) {
    for (const count of COUNTS) {
      if (count / (found[path].at(-1) ?? Infinity) > LONGEST_STEP_SECONDS) return;
      add({ [path]: [...found[path], await measure(count)] });
    }
  }

  try {
    await climb('cpu', (count) => cpuSpeed(lanes, weather, count));
    if (!gpu) return;
    await climb('gpu', (count) => gpuSpeed(gpu, weather, count));
    add({ wind: await windDifference(gpu) });
    add({ drifts: await driftInFlight(gpu, lanes) });
  } finally {
    for (const lane of lanes) lane.stop();
    gpu?.close();
  }
}

const LENGTHS = ['nm', 'µm', 'mm', 'm', 'km'];

export function Results({ workers, adapter, cpu, gpu, wind, drifts }: Found) {
  const t = useTranslations('game.ground.compare');
  const locale = useLocale();
  const short = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 2 });

  function length(exact: number): string {
    const metres = Number(exact.toPrecision(2));
    const thousands = Math.min(1, Math.max(-3, Math.floor(Math.log10(metres) / 3 + 1e-9)));
    return `${short.format(metres / 1000 ** thousands)}\u00a0${LENGTHS[thousands + 3]}`;
  }
  const bySize = (name: string, speeds: number[]): Series => ({
    name,
    points: speeds.map((speed, n) => [n, speed]),
  });
  const byTime = (key: 'median' | 'worst'): Series => ({
    name: t(key),
    points: (drifts ?? []).map((drift) => [drift.seconds, drift[key]]),
  });

  const speeds = [bySize(t('cpu', { workers }), cpu)];
  if (adapter)
    speeds.push(bySize(t(adapter.software ? 'software' : 'gpu', { name: adapter.name }), gpu));

  return (
    <>
      <Plot
        title={t('speed')}
        across={t('pieces')}
        ticks={COUNTS.map((count, n) => [n, short.format(count)])}
        format={short.format}
        series={speeds}
      />
      {!adapter && <p>{t('noGpu')}</p>}
      {adapter?.software && <p>{t('imitated')}</p>}
      {wind && (
        <p data-wind-difference={wind.worst}>
          {t('wind', {
            samples: wind.samples,
            worst: wind.worst * 1e6,
            allowed: TOLERANCE * 1e6,
            within: String(wind.worst <= TOLERANCE),
          })}
        </p>
      )}
      {drifts && (
        <Plot
          title={t('drift')}
          across={t('seconds')}
          ticks={[0, 2, 4, 6, 8, 10].map((seconds) => [seconds, String(seconds)])}
          format={length}
          series={[byTime('median'), byTime('worst')]}
        />
      )}
    </>
  );
}
