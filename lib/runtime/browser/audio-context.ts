// Web Audio for readers' code: each started source and its gain chain becomes a sound command.

import {
  type AutomationEvent,
  clampNumber,
  emitSound,
  SOUND_LIMITS,
  type Wave,
} from '../../engine/sound';
import { getContext } from './context';
import { MediaEventTarget } from './image';

/** Later sources are deferred, so that a whole melody does not exceed one collection's limit. */
const LOOKAHEAD_SECONDS = 0.5;
/** Much code never stops its oscillators, and every snapshot would copy them. */
const MAX_SOURCE_COUNT = 64;

const toFinite = (value: number | undefined) => clampNumber(value, -1e9, 1e9);

export class VirtualAudioParam {
  /** Sorted by context time. The first is always a 'set'. */
  private events: AutomationEvent[];

  constructor(
    private node: VirtualAudioNode,
    readonly defaultValue: number,
    value = defaultValue,
  ) {
    this.events = [{ kind: 'set', value: toFinite(value), time: 0 }];
  }

  get value(): number {
    return this.getRemainingEvents()[0].value;
  }

  set value(value: number) {
    this.setValueAtTime(value, 0);
  }

  setValueAtTime(value: number, time: number): this {
    return this.addEvent('set', value, time);
  }

  linearRampToValueAtTime(value: number, time: number): this {
    return this.addEvent('linear', value, time);
  }

  exponentialRampToValueAtTime(value: number, time: number): this {
    return this.addEvent('exponential', value || 1e-6, time);
  }

  setTargetAtTime(value: number, time: number, timeConstant: number): this {
    return this.addEvent(timeConstant > 0 ? 'target' : 'set', value, time, timeConstant);
  }

  cancelScheduledValues(time: number): this {
    this.events = this.getRemainingEvents().filter((event, index) => !index || event.time < time);
    this.node.markChanged();
    return this;
  }

  /** Returns the remaining events, with times relative to the current time. */
  getAutomation(): AutomationEvent[] {
    const now = this.node.context.currentTime;
    return this.getRemainingEvents().map((event) => ({ ...event, time: event.time - now }));
  }

  private addEvent(kind: AutomationEvent['kind'], value: number, time: number, timeConstant = 0) {
    const events = this.getRemainingEvents();
    time = Math.max(toFinite(time), events[0].time);
    events.push({ kind, value: toFinite(value), time, timeConstant: toFinite(timeConstant) });
    this.events = events.sort((a, b) => a.time - b.time).slice(0, SOUND_LIMITS.eventCount);
    this.node.markChanged();
    return this;
  }

  /** Replaces past events with the current value, and the approach to a target if one is active. */
  private getRemainingEvents(): AutomationEvent[] {
    const now = this.node.context.currentTime;
    let [last] = this.events;
    let { value } = last;
    const getValueAt = (time: number) =>
      last.kind === 'target'
        ? last.value + (value - last.value) * Math.exp((last.time - time) / last.timeConstant!)
        : value;
    const future = this.events.filter((event) => {
      if (event.time > now) return true;
      value = event.kind === 'target' ? getValueAt(event.time) : event.value;
      last = event;
    });
    const next = future.at(0);
    if (next?.kind === 'linear' || next?.kind === 'exponential') {
      const fraction = (now - last.time) / (next.time - last.time);
      if (next.kind === 'linear') value += (next.value - value) * fraction;
      else if (value * next.value > 0) value *= (next.value / value) ** fraction;
    } else {
      value = getValueAt(now);
      if (last.kind === 'target') future.unshift({ ...last, time: now });
    }
    return [{ kind: 'set', value, time: now }, ...future];
  }
}

export class VirtualAudioNode extends MediaEventTarget {
  private outputs: VirtualAudioNode[] = [];

  constructor(readonly context: VirtualAudioContext) {
    super();
  }

  connect<Target>(target: Target): Target {
    if (!(target instanceof VirtualAudioNode)) {
      throw new Error('connect() takes an AudioNode here; an AudioParam is not supported.');
    }
    if (!this.outputs.includes(target)) this.outputs.push(target);
    this.markChanged();
    return target;
  }

  disconnect(target?: unknown): void {
    this.outputs = typeof target === 'object' ? this.outputs.filter((it) => it !== target) : [];
    this.markChanged();
  }

  markChanged(): void {
    this.context.queueUpdate(this);
  }

  /** Returns the nodes of the first path from this node to the destination. */
  protected findPath(visited = new Set<VirtualAudioNode>()): VirtualAudioNode[] | undefined {
    if (this === this.context.destination) return [];
    visited.add(this);
    for (const output of this.outputs) {
      const path = !visited.has(output) && output.findPath(visited);
      if (path) return [this, ...path];
    }
  }
}

export class VirtualGainNode extends VirtualAudioNode {
  readonly gain: VirtualAudioParam;

  constructor(context: VirtualAudioContext, options?: { gain?: number }) {
    super(context);
    this.gain = new VirtualAudioParam(this, 1, options?.gain);
  }
}

interface VoiceFields {
  id: number;
  delay: number;
  duration: number;
  gains: AutomationEvent[][];
}

abstract class VirtualSourceNode extends VirtualAudioNode {
  hasEnded = false;
  protected startTime = Infinity;
  private stopTime = Infinity;
  private endTime = Infinity;
  private voiceId = getContext().createId();
  private isAudible = false;

  /** True from shortly before the start until the end. */
  get isActive(): boolean {
    return !this.hasEnded && this.startTime - this.context.currentTime <= LOOKAHEAD_SECONDS;
  }

  start(time?: number): void {
    if (this.startTime < Infinity) throw new Error('start() cannot be called more than once.');
    const now = this.context.currentTime;
    this.startTime = Math.max(toFinite(time), now);
    const delayMs = (this.startTime - now - LOOKAHEAD_SECONDS / 2) * 1000;
    if (this.isActive) this.markChanged();
    else getContext().scheduleCall(this, 'markChanged', delayMs);
  }

  stop(time?: number): void {
    this.stopTime = Math.max(toFinite(time), this.context.currentTime);
    this.markChanged();
  }

  /** Called by the scheduler, also for an end that has since been rescheduled. */
  checkEnd(): void {
    if (this.hasEnded || this.context.currentTime < this.endTime - 1e-6) return;
    this.hasEnded = true;
    this.fireEvent('ended');
  }

  /** Emits a command if `changedNodes` affect this source. */
  emitUpdate(changedNodes: VirtualAudioNode[]): void {
    const { currentTime: now, state } = this.context;
    const { voiceId: id, stopTime } = this;
    const endTime = Math.min(stopTime, this.startTime + this.getNaturalDuration());
    if (endTime !== this.endTime && endTime < Infinity) {
      getContext().scheduleCall(this, 'checkEnd', Math.max(0, Math.ceil((endTime - now) * 1000)));
    }
    this.endTime = endTime;
    const startTime = Math.max(this.startTime, now);
    const path = state === 'running' && stopTime > startTime && this.findPath();
    if (!path) {
      if (this.isAudible) emitSound({ type: 'stop', id });
    } else if (!this.isAudible || path.some((node) => changedNodes.includes(node))) {
      const gains = path.flatMap((node) =>
        node instanceof VirtualGainNode ? [node.gain.getAutomation()] : [],
      );
      this.emitVoice({ id, delay: startTime - now, duration: stopTime - startTime, gains });
    }
    this.isAudible = !!path;
  }

  protected getNaturalDuration(): number {
    return Infinity;
  }

  protected abstract emitVoice(fields: VoiceFields): void;
}

export class VirtualOscillatorNode extends VirtualSourceNode {
  readonly frequency: VirtualAudioParam;
  readonly detune: VirtualAudioParam;
  private wave: Wave;

  constructor(
    context: VirtualAudioContext,
    options?: { type?: Wave; frequency?: number; detune?: number },
  ) {
    super(context);
    this.wave = options?.type ?? 'sine';
    this.frequency = new VirtualAudioParam(this, 440, options?.frequency);
    this.detune = new VirtualAudioParam(this, 0, options?.detune);
  }

  get type(): Wave {
    return this.wave;
  }

  set type(wave: Wave) {
    this.wave = wave;
    this.markChanged();
  }

  protected emitVoice(fields: VoiceFields): void {
    emitSound({
      type: 'tone',
      ...fields,
      wave: this.wave,
      frequency: this.frequency.getAutomation(),
      detune: this.detune.getAutomation(),
    });
  }
}

export class VirtualAudioBuffer {
  readonly length: number;
  readonly sampleRate: number;
  readonly duration: number;
  readonly numberOfChannels: number;
  private channels: Float32Array[];

  constructor(options: { length: number; sampleRate: number; numberOfChannels?: number }) {
    this.length = Math.floor(clampNumber(options.length, 1, Infinity));
    this.sampleRate = clampNumber(options.sampleRate, 3000, 768_000);
    this.duration = this.length / this.sampleRate;
    this.numberOfChannels = clampNumber(options.numberOfChannels, 1, 32);
    this.channels = Array.from(
      { length: this.numberOfChannels },
      () => new Float32Array(this.length),
    );
  }

  getChannelData(channel: number): Float32Array {
    return this.channels[channel];
  }

  copyToChannel(source: Float32Array, channel: number, offset = 0): void {
    this.channels[channel].set(source.slice(0, this.length - offset), offset);
  }
}

export class VirtualAudioBufferSourceNode extends VirtualSourceNode {
  buffer: VirtualAudioBuffer | null;
  loop: boolean;
  readonly playbackRate: VirtualAudioParam;
  private offset = 0;

  constructor(
    context: VirtualAudioContext,
    options?: { buffer?: VirtualAudioBuffer; loop?: boolean; playbackRate?: number },
  ) {
    super(context);
    this.buffer = options?.buffer ?? null;
    this.loop = !!options?.loop;
    this.playbackRate = new VirtualAudioParam(this, 1, options?.playbackRate);
  }

  start(time?: number, offset?: number, duration?: number): void {
    super.start(time);
    this.offset = toFinite(offset);
    if (duration !== undefined) this.stop(this.startTime + duration / this.playbackRate.value);
  }

  protected getNaturalDuration(): number {
    if (this.loop || !this.buffer) return Infinity;
    return (this.buffer.duration - this.offset) / this.playbackRate.value || 0;
  }

  protected emitVoice(fields: VoiceFields): void {
    const { buffer, loop, playbackRate } = this;
    if (!buffer) return;
    const elapsed = Math.max(0, this.context.currentTime - this.startTime);
    const offset = this.offset + elapsed * playbackRate.value;
    emitSound({
      type: 'buffer',
      ...fields,
      samples: buffer.getChannelData(0),
      sampleRate: buffer.sampleRate,
      rate: playbackRate.getAutomation(),
      loop,
      offset: loop ? offset % buffer.duration : offset,
    });
  }
}

export class VirtualAudioContext extends MediaEventTarget {
  state: 'running' | 'suspended' | 'closed' = 'running';
  readonly sampleRate = 44_100;
  readonly destination: VirtualAudioNode = new VirtualAudioNode(this);
  private createdAtMs = getContext().nowMs;
  private sources: VirtualSourceNode[] = [];
  private changedNodes: VirtualAudioNode[] = [];

  get currentTime(): number {
    return (getContext().nowMs - this.createdAtMs) / 1000;
  }

  createOscillator(): VirtualOscillatorNode {
    return new VirtualOscillatorNode(this);
  }

  createGain(): VirtualGainNode {
    return new VirtualGainNode(this);
  }

  createBufferSource(): VirtualAudioBufferSourceNode {
    return new VirtualAudioBufferSourceNode(this);
  }

  createBuffer(numberOfChannels: number, length: number, sampleRate: number): VirtualAudioBuffer {
    return new VirtualAudioBuffer({ numberOfChannels, length, sampleRate });
  }

  resume(): PromiseLike<void> {
    return this.setState('running');
  }

  /** Only mutes: `currentTime` keeps advancing. */
  suspend(): PromiseLike<void> {
    return this.setState('suspended');
  }

  close(): PromiseLike<void> {
    return this.setState('closed');
  }

  /** Emits from a microtask, because code often sets parameters or calls stop() after start(). */
  queueUpdate(node: VirtualAudioNode): void {
    if (!this.changedNodes.length) getContext().queueMicrotask(() => this.emitUpdates());
    if (!this.changedNodes.includes(node)) this.changedNodes.push(node);
  }

  private emitUpdates(): void {
    const changedNodes = this.changedNodes.splice(0);
    const sources = [...this.sources.filter((it) => !changedNodes.includes(it)), ...changedNodes]
      .filter((node) => node instanceof VirtualSourceNode)
      .filter((source) => source.isActive);
    this.sources = sources.slice(-MAX_SOURCE_COUNT);
    for (const source of sources) source.emitUpdate(changedNodes);
  }

  private setState(state: this['state']): PromiseLike<void> {
    if (this.state !== 'closed') this.state = state;
    this.queueUpdate(this.destination);
    return getContext().resolvePromise();
  }
}

const UNSUPPORTED_NODES =
  'Analyser BiquadFilter ChannelMerger ChannelSplitter ConstantSource Convolver Delay DynamicsCompressor IIRFilter MediaElementSource MediaStreamDestination MediaStreamSource Panner PeriodicWave ScriptProcessor StereoPanner WaveShaper';

for (const name of [
  ...UNSUPPORTED_NODES.split(' ').map((it) => `create${it}`),
  'decodeAudioData',
]) {
  Object.defineProperty(VirtualAudioContext.prototype, name, {
    configurable: true,
    writable: true,
    value() {
      throw new Error(
        `AudioContext.${name}() is not supported; use oscillator, gain and buffer source nodes.`,
      );
    },
  });
}
