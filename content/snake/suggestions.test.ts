import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import game from '@/games/snake';
import type { State } from '@/games/snake/state';
import { startGame } from '@/lib/engine/testing';

const lesson = readFileSync(new URL('en.mdx', import.meta.url), 'utf8');
const handedOver = [...lesson.matchAll(/ scene="(\w+)" autopilot/g)].map(([, scene]) => scene);

// The autopilot is only safe with a body that lies in the order of its tour.
test.each([...new Set(handedOver)])('the autopilot plays on from the scene %s', (scene) => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const state = startGame(game, { seed, scene }).state as State;
      for (let move = 0; move < 500; move++) {
        for (const input of game.autopilot(state)) game.input(state, input);
        game.step(state);
      }
      expect(state.outcome).toBeNull();
    }),
    { numRuns: 10 },
  );
});
