import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collectSounds, emitSound, playSound, type SoundCommand } from '../engine/sound';
import { soundCommandsSchema } from './sound-schema';

const number = fc.oneof(fc.double(), fc.constantFrom(NaN, Infinity, undefined, null, '3', 'x'));
const events = fc.array(
  fc.record({
    kind: fc.constantFrom('set', 'exponential', 'target', 'unknown'),
    value: number,
    time: number,
    timeConstant: number,
  }),
);
const command = fc.record({
  type: fc.constantFrom('tone', 'buffer', 'sample', 'adjust', 'stop', 'unknown'),
  ...Object.fromEntries(
    ['id', 'delay', 'duration', 'offset', 'volume', 'loop', 'sampleRate', 'wave'].map((name) => [
      name,
      number,
    ]),
  ),
  rate: fc.oneof(number, events),
  frequency: events,
  detune: events,
  gains: fc.array(events),
  samples: fc.float32Array(),
  url: fc.constantFrom('data:audio/wav;base64,AAAA', 'jump.wav'),
});

test('accepts whatever emitSound and playSound collect', () => {
  fc.assert(
    fc.property(fc.array(command), fc.double(), (commands, value) => {
      const { sounds } = collectSounds(() => {
        playSound({ frequency: value, durationMs: value, volume: value });
        for (const item of commands) emitSound(item as unknown as SoundCommand);
      });
      expect(soundCommandsSchema.parse(sounds)).toEqual(sounds);
    }),
  );
});

const sample = { type: 'sample', id: 1, url: 'data:,', volume: 1, rate: 1, loop: false, offset: 0 };
const buffer = { ...sample, type: 'buffer', delay: 0, duration: 1, gains: [], rate: [] };

test.each([
  ['a data: URL', [sample], true],
  ['another URL', [{ ...sample, url: 'jump.wav' }], false],
  ['a NaN volume', [{ ...sample, volume: NaN }], false],
  ['33 commands', Array(33).fill(sample), false],
  ['finite PCM', [{ ...buffer, sampleRate: 8000, samples: Float32Array.of(1) }], true],
  ['NaN in PCM', [{ ...buffer, sampleRate: 8000, samples: Float32Array.of(NaN) }], false],
])('validates %s', (_, commands, expected) => {
  expect(soundCommandsSchema.safeParse(commands).success).toBe(expected);
});
