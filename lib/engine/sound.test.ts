import { expect, test } from 'vitest';
import { collectSounds, emitSound, playSound } from './sound';

const playTone = () => playSound({ frequency: 440, durationMs: 100 });

test('drops sound outside a collection, and isolates nested collections', () => {
  playTone();
  const outer = collectSounds(() => collectSounds(playTone).sounds);
  expect(outer.sounds).toEqual([]);
  expect(outer.value).toMatchObject([{ type: 'tone', duration: 0.1 }]);
});

test('restores the enclosing collection after an exception', () => {
  const { sounds } = collectSounds(() => {
    expect(() => collectSounds(() => JSON.parse(''))).toThrow();
    playTone();
  });
  expect(sounds).toHaveLength(1);
});

test('keeps 32 commands, with priority for a stop', () => {
  const { sounds } = collectSounds(() => {
    for (let index = 0; index < 40; index++) playTone();
    emitSound({ type: 'stop', id: 1 });
  });
  expect(sounds).toHaveLength(32);
  expect(sounds.at(-1)).toEqual({ type: 'stop', id: 1 });
});
