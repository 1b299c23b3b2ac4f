import { Timers } from '../../sandbox/timers';

/** What a component can leave running: its timers and its sound. They can be counted, held and ended. */
export class Leftovers {
  private readonly timers = new Timers();
  private readonly sounds = new Set<AudioContext>();
  private readonly requestFrame = requestAnimationFrame.bind(globalThis);
  private paused = false;
  private awake = false;

  /** `around` runs each batch of callbacks. */
  constructor(private readonly around: (callbacks: () => void) => void) {
    const { sounds } = this;
    Object.assign(globalThis, this.timers.globals);
    if (!globalThis.AudioContext) return;
    globalThis.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        sounds.add(this);
      }

      close(): Promise<void> {
        return sounds.delete(this) ? super.close() : Promise.resolve();
      }
    };
  }

  get counts() {
    return { loops: this.timers.waiting, sounds: this.sounds.size };
  }

  /** Runs one frame's callbacks now, in sight or not. */
  step(): void {
    const { timers } = this;
    timers.nowMs = performance.now();
    if (timers.waiting === 0) return;
    this.around(() => {
      timers.fire();
      timers.refresh();
    });
  }

  setPaused(paused: boolean): void {
    if (paused !== this.paused) {
      for (const sound of this.sounds) (paused ? sound.suspend() : sound.resume()).catch(() => {});
    }
    this.paused = paused;
    this.timers.nowMs = performance.now();
    this.wake();
  }

  end(): void {
    this.timers.clear();
    for (const sound of this.sounds) void sound.close();
  }

  /** Asks the real screen for frames, for as long as something waits for them. */
  wake(): void {
    if (this.awake || this.paused || this.timers.waiting === 0) return;
    this.awake = true;
    this.requestFrame(() => {
      this.awake = false;
      this.step();
      this.wake();
    });
  }
}
