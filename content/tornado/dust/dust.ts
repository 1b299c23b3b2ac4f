import type { Screen } from '@/lib/engine/paint';
import type { Camera } from '@/games/tornado/ground/picture/camera';
import { NO_DIAGNOSTICS, type Choices, type Diagnostics, type Reason } from './diagnostics';
import { flightBetween, gathering, type Instant } from './flight';
import { Governor } from './governor';
import type { Gpu } from './gpu';
import { lookOf } from './look';
import { CpuPath, GpuPath, type Path } from './paths';
import type { Lane } from './pool';

/** What the game has just drawn. */
export interface Scene extends Instant {
  screen: Screen;
  camera: Camera;
  /** The time since the last frame, during play. */
  intervalMs: number | null;
}

export interface Surroundings {
  cpuCanvas: HTMLCanvasElement;
  gpuCanvas: HTMLCanvasElement;
  openGpu(): Promise<Gpu | null>;
  /** Starts a worker: in the sandbox for edited code, and otherwise beside the page. */
  startLane(edited: boolean): Promise<Lane>;
  report(diagnostics: Diagnostics): void;
  onEditFailed(error: unknown): void;
}

/** Keeps the dust in step with the game, on the best processor at hand. It has no clock of its own. */
export class Dust {
  private readonly cpu: CpuPath;
  private gpu: GpuPath | null = null;
  private noGpu: Reason = 'off';
  private gpuAttempt = 0;
  private shown: Path | null = null;
  private crew: { key: string; lanes: Promise<Lane>[] } = { key: '', lanes: [] };
  private scene: Scene | null = null;
  /** A new object for each version of the code. */
  private code = { edited: false };
  private watched = true;
  private stale = false;
  private regather = false;

  constructor(
    private readonly around: Surroundings,
    private choices: Choices,
  ) {
    this.cpu = new CpuPath(around.cpuCanvas, () => this.lanes());
    if (choices.useGpu) void this.tryGpu();
  }

  show(scene: Scene): void {
    const { path } = this;
    const settingsOf = (each: Scene | null) => JSON.stringify(each?.weather.settings);
    // Before a game begins, its dust is what these settings would have raised.
    if (scene.seconds === 0) {
      this.regather ||= this.scene?.seconds !== 0 || settingsOf(scene) !== settingsOf(this.scene);
    }
    this.scene = scene;
    if (scene.intervalMs !== null && this.shown === path) {
      path.governor.frame(scene.intervalMs, this.stale, this.choices.mostPieces);
    }
    this.refresh();
  }

  choose(choices: Choices): void {
    const before = this.choices;
    this.choices = choices;
    if (choices.useGpu && !before.useGpu) void this.tryGpu();
    if (!choices.useGpu) this.dropGpu('off');
    this.refresh();
  }

  /** Call whenever the game's code changes. */
  setCode(edited: boolean): void {
    this.code = { edited };
    this.regather ||= this.scene?.seconds === 0;
    this.refresh();
  }

  /** Out of sight, nothing is moved or drawn. What was missed is made up for afterwards. */
  setWatched(watched: boolean): void {
    this.watched = watched;
    void this.pump();
  }

  close(): void {
    this.scene = null;
    this.dropGpu('off');
    this.dismissCrew();
  }

  private get path(): Path {
    // The CPU goes first, so that it has a cloud ready should the GPU be lost.
    return (!this.code.edited && this.shown && this.gpu) || this.cpu;
  }

  private async tryGpu(): Promise<void> {
    const attempt = ++this.gpuAttempt;
    this.noGpu = 'starting';
    const gpu = await this.around.openGpu().catch(() => null);
    if (attempt !== this.gpuAttempt) return gpu?.close();
    if (gpu) {
      const path = (this.gpu = new GpuPath(this.around.gpuCanvas, gpu));
      const lose = () => this.lose(path);
      void gpu.device.lost.then(lose);
      gpu.device.onuncapturederror = lose;
    } else this.noGpu = 'absent';
    this.refresh();
  }

  private lose(path: Path): void {
    if (path !== this.gpu) return;
    this.dropGpu('lost');
    this.refresh();
  }

  private dropGpu(reason: Reason): void {
    const { gpu, cpu, scene } = this;
    this.gpuAttempt++;
    this.gpu = null;
    this.noGpu = reason;
    // The card's canvas goes blank with its device, so the other takes over in this very frame.
    if (gpu && gpu === this.shown && scene && cpu.last && cpu.held > 0) {
      cpu.standIn(flightBetween(cpu.last, scene), lookOf(scene.screen, scene.camera, cpu.held));
      cpu.last = scene;
      this.reveal(cpu);
    }
    gpu?.gpu.close();
  }

  private lanes(): Promise<Lane[]> {
    const { edited } = this.code;
    const { workers } = this.choices;
    const key = `${workers} ${edited}`;
    if (this.crew.key !== key) {
      this.dismissCrew();
      const lanes = Array.from({ length: workers }, () => this.around.startLane(edited));
      this.crew = { key, lanes };
    }
    return Promise.all(this.crew.lanes);
  }

  private dismissCrew(): void {
    for (const lane of this.crew.lanes) lane.then((each) => each.stop()).catch(() => {});
    this.crew = { key: '', lanes: [] };
  }

  private reveal(path: Path): void {
    this.shown = path;
    const { cpuCanvas, gpuCanvas } = this.around;
    for (const canvas of [cpuCanvas, gpuCanvas]) canvas.hidden = canvas !== path.canvas;
  }

  private refresh(): void {
    this.stale = true;
    void this.pump();
  }

  /** Draws the latest scene, as soon as the path has room. Those in between are skipped. */
  private async pump(): Promise<void> {
    const { path, scene, code, choices } = this;
    if (!scene || !this.stale || !this.watched || path.underWay >= path.depth) return;
    this.stale = false;
    const from = this.regather ? null : path.last;
    this.regather = false;
    if (!from) {
      path.empty();
      path.governor = new Governor(path.firstCount);
    }
    const flight = from ? flightBetween(from, scene) : gathering(scene.weather);
    const count = Math.min(path.governor.count, choices.mostPieces);
    path.last = scene;
    path.underWay++;
    try {
      const runaways = await path.show(count, flight, lookOf(scene.screen, scene.camera, count));
      this.announce(path, { ...code, workers: choices.workers, count, runaways });
    } catch (error) {
      this.fail(path, code, error);
    }
    path.underWay--;
    void this.pump();
  }

  private announce(
    path: Path,
    ran: { edited: boolean; workers: number; count: number; runaways: number },
  ): void {
    if (!this.scene || path !== this.path) return;
    const { edited, workers, count, runaways } = ran;
    const onGpu = path === this.gpu;
    this.reveal(path);
    this.stale ||= path !== this.path;
    const cpuReason = edited ? 'edited' : this.gpu ? 'starting' : this.noGpu;
    this.around.report({
      path: onGpu ? 'gpu' : edited ? 'sandbox' : 'pool',
      reason: onGpu ? null : cpuReason,
      adapter: this.gpu?.gpu.adapter ?? null,
      workers: onGpu ? 0 : workers,
      onGpu: onGpu ? count : 0,
      onCpu: onGpu ? 0 : count,
      runaways,
    });
  }

  private fail(path: Path, code: Dust['code'], error: unknown): void {
    if (!this.scene) return;
    if (path !== this.cpu) return this.lose(path);
    path.last = null;
    // Code that has since been replaced must not get its successor blamed.
    if (code !== this.code) return;
    if (code.edited) return this.around.onEditFailed(error);
    // The shipped worker could not be loaded. The GPU can do without it.
    this.reveal(path);
    this.stale ||= path !== this.path;
    if (!this.gpu) this.around.report({ ...NO_DIAGNOSTICS, path: 'failed', reason: null });
  }
}
