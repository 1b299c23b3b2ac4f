import type { AutomationEvent, SoundCommand } from '@/lib/engine/sound';

const MAX_VOICE_COUNT = 48;
const MAX_AMPLITUDE = 0.6;
const MAX_CACHED_URL_COUNT = 64;
/** Counts URL characters and decoded samples together. */
const MAX_CACHE_SIZE = 48_000_000;

type Command<Type> = Extract<SoundCommand, { type: Type }>;

interface Voice {
  type: SoundCommand['type'];
  source: OscillatorNode | AudioBufferSourceNode;
  gains: GainNode[];
  isStarted?: boolean;
}

interface CacheEntry {
  buffer: Promise<AudioBuffer>;
  size: number;
  isPending: boolean;
}

function ignoreError(): void {}

function applyAutomation(param: AudioParam, events: AutomationEvent[], now: number): void {
  param.cancelScheduledValues(0);
  for (const { kind, value, time, timeConstant = 0 } of events) {
    if (kind === 'set') param.setValueAtTime(value, now + time);
    else if (kind === 'linear') param.linearRampToValueAtTime(value, now + time);
    else if (kind === 'target') param.setTargetAtTime(value, now + time, timeConstant);
    else param.exponentialRampToValueAtTime(value, now + time);
  }
}

/** Plays validated sound commands through Web Audio. */
export class SoundOutput {
  private readonly master: GainNode;
  /** From the least to the most recently updated. */
  private readonly voices = new Map<number | symbol, Voice>();
  private readonly cache = new Map<string, CacheEntry>();
  private isPaused = false;

  constructor(private readonly context = new AudioContext()) {
    this.master = new GainNode(context, { gain: 0.5 });
    // A wave shaper clamps its input to the curve's ends, whatever the sum of the voices.
    const limiter = new WaveShaperNode(context, { curve: [-MAX_AMPLITUDE, MAX_AMPLITUDE] });
    this.master.connect(limiter).connect(context.destination);
  }

  /** Also resumes after `pause()`, even if `commands` is empty. */
  play(commands: readonly SoundCommand[]): void {
    const { context } = this;
    if (context.state === 'closed') return;
    // Autoplay is blocked: short sounds would accumulate, then all play at the first gesture.
    const isBlocked =
      context.state !== 'running' && navigator.userActivation?.hasBeenActive === false;
    if (!isBlocked && (this.isPaused || context.state !== 'running')) {
      this.isPaused = false;
      context.resume().catch(ignoreError);
    }
    for (const command of commands) {
      const key = command.id ?? Symbol();
      try {
        if (command.type === 'stop') this.stopVoice(key);
        else if (command.type === 'adjust') this.adjustSample(command);
        else if (isBlocked && !('loop' in command && command.loop)) continue;
        else if (command.type === 'sample') this.playSample(command);
        else this.playSource(key, command);
      } catch {
        // Web Audio rejects some values within the schema's bounds, as does atob.
        this.stopVoice(key);
      }
    }
  }

  /** Suspends the voices until the next `play()`, so that music survives a pause. */
  pause(): void {
    this.isPaused = true;
    this.context.suspend().catch(ignoreError);
  }

  stopAll(): void {
    for (const key of this.voices.keys()) this.stopVoice(key);
  }

  close(): void {
    this.stopAll();
    this.cache.clear();
    this.context.close().catch(ignoreError);
  }

  private stopVoice(key: number | symbol): void {
    const voice = this.voices.get(key);
    if (!voice) return;
    this.voices.delete(key);
    voice.source.onended = null;
    if (voice.isStarted) voice.source.stop();
    (voice.gains.at(-1) ?? voice.source).disconnect();
  }

  /** Returns the voice of `key`, or a new one if it does not match `type` and `gainCount`. */
  private acquireVoice(key: number | symbol, type: Voice['type'], gainCount: number): Voice {
    const { context, voices } = this;
    let voice = voices.get(key);
    if (voice?.type !== type || voice.gains.length !== gainCount) {
      this.stopVoice(key);
      if (voices.size >= MAX_VOICE_COUNT) {
        // A loop is usually the music, so it is evicted last.
        const entries = [...voices];
        const oldest = entries.find(([, { source }]) => !('loop' in source && source.loop));
        this.stopVoice((oldest ?? entries[0])[0]);
      }
      const source = type === 'tone' ? context.createOscillator() : context.createBufferSource();
      const gains = Array.from({ length: gainCount }, () => context.createGain());
      [...gains, this.master].reduce<AudioNode>((input, node) => input.connect(node), source);
      source.onended = () => this.stopVoice(key);
      voice = { type, source, gains };
    }
    voices.delete(key);
    voices.set(key, voice);
    return voice;
  }

  private playSource(key: number | symbol, command: Command<'tone' | 'buffer'>): void {
    const now = this.context.currentTime;
    const startTime = now + command.delay;
    const voice = this.acquireVoice(key, command.type, command.gains.length);
    voice.gains.forEach(({ gain }, index) => applyAutomation(gain, command.gains[index], now));
    if (command.type === 'tone') {
      const source = voice.source as OscillatorNode;
      source.type = command.wave;
      applyAutomation(source.frequency, command.frequency, now);
      applyAutomation(source.detune, command.detune, now);
      if (!voice.isStarted) source.start(startTime);
    } else {
      const source = voice.source as AudioBufferSourceNode;
      source.loop = command.loop;
      applyAutomation(source.playbackRate, command.rate, now);
      if (!voice.isStarted) {
        const buffer = this.context.createBuffer(1, command.samples.length, command.sampleRate);
        buffer.getChannelData(0).set(command.samples);
        source.buffer = buffer;
        source.start(startTime, command.offset);
      }
    }
    voice.isStarted = true;
    voice.source.stop(startTime + command.duration);
  }

  private playSample(command: Command<'sample'>): void {
    const { id, url, offset } = command;
    const decoding = this.decodeSample(url);
    if (!decoding) return;
    const voice = this.acquireVoice(id, 'sample', 1);
    this.adjustSample(command);
    decoding
      .then((buffer) => {
        if (this.voices.get(id) !== voice || voice.isStarted) return;
        const source = voice.source as AudioBufferSourceNode;
        source.buffer = buffer;
        // The worker does not know every format's duration: past the end, playback restarts.
        const restartOffset = source.loop ? offset % buffer.duration : 0;
        source.start(0, offset < buffer.duration ? offset : restartOffset);
        voice.isStarted = true;
      })
      .catch(() => this.voices.get(id) === voice && this.stopVoice(id));
  }

  private adjustSample({ id, volume, rate, loop }: Command<'sample' | 'adjust'>): void {
    const voice = this.voices.get(id);
    if (voice?.type !== 'sample') return;
    const source = voice.source as AudioBufferSourceNode;
    source.loop = loop;
    source.playbackRate.value = rate;
    voice.gains[0].gain.value = volume;
  }

  /** Returns `undefined` if pending decodes fill the cache. */
  private decodeSample(url: string): Promise<AudioBuffer> | undefined {
    const { cache } = this;
    let entry = cache.get(url);
    if (!entry) {
      let size = [...cache.values()].reduce((sum, cached) => sum + cached.size, url.length);
      const isFull = () => cache.size >= MAX_CACHED_URL_COUNT || size > MAX_CACHE_SIZE;
      for (const [cachedUrl, cached] of cache) {
        if (isFull() && !cached.isPending && cache.delete(cachedUrl)) size -= cached.size;
      }
      if (isFull()) return;
      // The page's Content Security Policy forbids fetching a data: URL.
      const binary = atob(unescape(url.slice(url.indexOf(',') + 1)));
      const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
      const buffer = this.context.decodeAudioData(bytes.buffer);
      const created = (entry = { buffer, size: url.length, isPending: true as boolean });
      buffer
        .then(({ length, numberOfChannels }) => (created.size += length * numberOfChannels))
        .catch(ignoreError)
        .finally(() => (created.isPending = false));
    }
    cache.delete(url);
    cache.set(url, entry);
    return entry.buffer;
  }
}
