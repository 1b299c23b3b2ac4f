// Sound as plain data: a game emits commands, and the page plays those that were collected.

export const WAVES = ['sine', 'square', 'sawtooth', 'triangle'] as const;
export const AUTOMATION_KINDS = ['set', 'linear', 'exponential', 'target'] as const;
export const SOUND_LIMITS = {
  commandCount: 32,
  eventCount: 256,
  gainCount: 8,
  sampleCount: 480_000,
  urlLength: 8_000_000,
  seconds: 600,
  frequency: 20_000,
  detune: 9600,
  gain: 10,
  rate: 16,
  minSampleRate: 8000,
  maxSampleRate: 96_000,
} as const;

export type Wave = (typeof WAVES)[number];

export interface Sound {
  /** In hertz. */
  frequency: number;
  /** The frequency is swept to this value over `durationMs`. */
  endFrequency?: number;
  durationMs: number;
  /** The default is 'square'. */
  wave?: Wave;
  /** From 0 to 1. The default is 0.5. */
  volume?: number;
}

/** One call on an AudioParam. In commands, times are in seconds from the moment of emission. */
export interface AutomationEvent {
  kind: (typeof AUTOMATION_KINDS)[number];
  value: number;
  time: number;
  timeConstant?: number;
}

interface SourceFields {
  /** If a voice with this id is playing, it is updated instead of restarted. */
  id?: number;
  delay: number;
  duration: number;
  /** Gain stages in series. */
  gains: AutomationEvent[][];
}

interface PlaybackFields {
  id: number;
  volume: number;
  rate: number;
  loop: boolean;
}

export type SoundCommand =
  | (SourceFields & {
      type: 'tone';
      wave: Wave;
      frequency: AutomationEvent[];
      detune: AutomationEvent[];
    })
  | (SourceFields & {
      type: 'buffer';
      samples: Float32Array;
      sampleRate: number;
      rate: AutomationEvent[];
      loop: boolean;
      offset: number;
    })
  | (PlaybackFields & { type: 'sample'; url: string; offset: number })
  // Changes a playing sample without sending its URL again.
  | (PlaybackFields & { type: 'adjust' })
  | { type: 'stop'; id: number };

let collected: SoundCommand[] | undefined;

/** Returns the sounds that `action` emits. An enclosing collection does not receive them. */
export function collectSounds<Value>(action: () => Value): {
  value: Value;
  sounds: SoundCommand[];
} {
  const previous = collected;
  const sounds = (collected = []);
  try {
    return { value: action(), sounds };
  } finally {
    collected = previous;
  }
}

/** Adds a normalised copy of `command` to the current collection, if there is one. */
export function emitSound(command: SoundCommand): void {
  if (!collected) return;
  try {
    if (collected.length >= SOUND_LIMITS.commandCount) {
      // A dropped stop would leave a voice playing, so it replaces another command.
      const index = collected.findLastIndex(({ type }) => type !== 'stop');
      if (command.type !== 'stop' || index < 0) return;
      collected.splice(index, 1);
    }
    const normalised = normaliseCommand(command);
    if (normalised) collected.push(normalised);
  } catch {
    // A malformed command is dropped: throwing here would make live play differ from a seek.
  }
}

/** Plays a tone that fades out over `durationMs`. */
export function playSound(sound: Sound): void {
  const { frequency, endFrequency = frequency, durationMs, wave = 'square', volume = 0.5 } = sound;
  const duration = clampSeconds(durationMs / 1000);
  emitSound({
    type: 'tone',
    wave,
    delay: 0,
    duration,
    frequency: [
      { kind: 'set', value: clampNumber(frequency, 1, Infinity), time: 0 },
      { kind: 'exponential', value: clampNumber(endFrequency, 1, Infinity), time: duration },
    ],
    detune: [],
    gains: [
      [
        // The short attack avoids a click.
        { kind: 'set', value: 0, time: 0 },
        { kind: 'linear', value: clampNumber(volume, 0, 1), time: Math.min(0.005, duration / 2) },
        { kind: 'linear', value: 0, time: duration },
      ],
    ],
  });
}

/** NaN and `undefined` count as 0. */
export function clampNumber(value: number | undefined, min: number, max: number): number {
  return Math.min(max, Math.max(min, Number(value) || 0));
}

function clampSeconds(seconds: number | undefined): number {
  return clampNumber(seconds, 0, SOUND_LIMITS.seconds);
}

function normaliseEvents(events: AutomationEvent[], limit: number): AutomationEvent[] {
  return events.slice(0, SOUND_LIMITS.eventCount).flatMap((event) => {
    const kind = AUTOMATION_KINDS.includes(event.kind) ? event.kind : 'set';
    const value = clampNumber(event.value, -limit, limit);
    return {
      kind,
      // Web Audio rejects an exponential ramp to 0.
      value: kind === 'exponential' && Math.abs(value) < 1e-6 ? 1e-6 : value,
      time: clampSeconds(event.time),
      timeConstant: clampSeconds(event.timeConstant),
    };
  });
}

function normaliseCommand(command: SoundCommand): SoundCommand | undefined {
  const limits = SOUND_LIMITS;
  const id = Math.floor(clampNumber(command.id, 0, Number.MAX_SAFE_INTEGER));
  if (command.type === 'stop') return { type: 'stop', id };
  if (command.type === 'sample' || command.type === 'adjust') {
    const playback = {
      id,
      volume: clampNumber(command.volume, 0, 1),
      rate: clampNumber(command.rate, 0, limits.rate),
      loop: !!command.loop,
    };
    if (command.type === 'adjust') return { type: 'adjust', ...playback };
    const url = String(command.url);
    if (!url.startsWith('data:') || url.length > limits.urlLength) return;
    return { type: 'sample', ...playback, url, offset: clampSeconds(command.offset) };
  }
  const source = {
    ...(command.id !== undefined && { id }),
    delay: clampSeconds(command.delay),
    duration: clampSeconds(command.duration),
    gains: Array.from(command.gains.slice(0, limits.gainCount), (events) =>
      normaliseEvents(events, limits.gain),
    ),
  };
  if (command.type === 'tone') {
    return {
      type: 'tone',
      ...source,
      wave: WAVES.includes(command.wave) ? command.wave : 'sine',
      frequency: normaliseEvents(command.frequency, limits.frequency),
      detune: normaliseEvents(command.detune, limits.detune),
    };
  }
  if (!command.samples.length) return;
  return {
    type: 'buffer',
    ...source,
    samples: new Float32Array(command.samples.slice(0, limits.sampleCount)).map((sample) =>
      clampNumber(sample, -limits.gain, limits.gain),
    ),
    sampleRate: clampNumber(command.sampleRate, limits.minSampleRate, limits.maxSampleRate),
    rate: normaliseEvents(command.rate, limits.rate),
    loop: !!command.loop,
    offset: clampSeconds(command.offset),
  };
}
