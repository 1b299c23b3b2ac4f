import { watchPresence } from '@/components/game/attention';
import { stopAll, type Stop } from '@/lib/listen';
import { aim } from '@/games/tornado/ground/picture/camera';
import { TICK_SECONDS } from '@/games/tornado/ground/settings';
import type { State } from '@/games/tornado/ground/state';
import { later } from '@/games/tornado/ground/storm';
import type { Screen } from '@/lib/engine/paint';
import type { Player } from '@/lib/engine/player';
import type { Overlays, Timing } from '@/lib/engine/event-log';
import type { Run } from '@/lib/engine/run';
import { NO_DIAGNOSTICS, type Diagnostics } from '../dust/diagnostics';
import { Dust, type Scene } from '../dust/dust';
import type { Gpu } from '../dust/gpu';
import type { Lane } from '../dust/pool';
import { choicesNow, chosen, diagnostics } from './link';

const REPORT_INTERVAL_MS = 250;

/** Where the dust can be moved. */
export interface Processors {
  openGpu(): Promise<Gpu | null>;
  /** `edits` gives the reader's code, if the game is running any. */
  startLane(edits: (() => Overlays) | null): Promise<Lane>;
}

/** Gives `null` for a state that a reader's code has bent out of shape. */
function sceneOf(
  { shown: moment, observed }: Run,
  screen: Screen,
  intervalMs: number | null,
): Scene | null {
  const { storm, settings } = observed as unknown as State;
  const walker = observed['walkers.0'] as State['walkers'][0];
  const fraction = screen.reducedMotion ? 1 : moment.fraction;
  const ago = (1 - fraction) * TICK_SECONDS;
  try {
    const seconds = Math.max(0, moment.tick * TICK_SECONDS - ago);
    // The game changes its settings in place.
    const weather = later({ storm, settings: { ...settings } }, -ago);
    const camera = aim(walker, weather.storm, { ...screen, fraction });
    return { weather, seconds, camera, screen, intervalMs };
  } catch {
    return null;
  }
}

/** Lays dust over a player's picture, until the returned function is called. */
export function openDust(
  player: Player,
  processors: Processors,
  [cpuCanvas, gpuCanvas]: HTMLCanvasElement[],
): Stop {
  const overlays = () => player.run.code;
  let reportedMs = -Infinity;

  // The number of runaways can change with every frame, and React need not.
  function report(next: Diagnostics): void {
    const due = performance.now() - reportedMs > REPORT_INTERVAL_MS || !player.display.moving;
    const textOf = (each: Diagnostics) => JSON.stringify(due ? each : { ...each, runaways: 0 });
    if (textOf(next) === textOf(diagnostics.value)) return;
    reportedMs = performance.now();
    diagnostics.set(next);
  }

  const dust = new Dust(
    {
      cpuCanvas,
      gpuCanvas,
      report,
      openGpu: processors.openGpu,
      onEditFailed: (error) => player.reportFailure(error),
      startLane: (edited) => processors.startLane(edited ? overlays : null),
    },
    choicesNow(),
  );

  let last: { moment: Timing; screen: Screen; code: string; frameMs: number | null } | undefined;
  function follow(): void {
    const { run, screen, display } = player;
    const code = JSON.stringify(overlays());
    if (last?.code !== code) dust.setCode(code !== '{}');
    // A key press comes between two frames, and shows nothing new.
    const running = display.status === 'running';
    if (running && last?.moment === run.shown && last.screen === screen && last.code === code)
      return;

    const frameMs = running ? performance.now() : null;
    const scene = sceneOf(run, screen, frameMs && last?.frameMs ? frameMs - last.frameMs : null);
    last = { moment: run.shown, screen, code, frameMs };
    if (scene) dust.show(scene);
  }

  void player.observe(['storm', 'walkers.0']);
  return stopAll(
    player.watch(follow),
    watchPresence(player.output.context.canvas, (present) => dust.setWatched(present)),
    chosen.subscribe(() => dust.choose(choicesNow())),
    () => dust.close(),
    () => diagnostics.set(NO_DIAGNOSTICS),
  );
}
