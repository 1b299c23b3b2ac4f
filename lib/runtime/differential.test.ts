import fc from 'fast-check';
import { expect, test } from 'vitest';
import { programArbitrary } from './harness/program-generator';
import { createProgramHost, runReference } from './harness/testing';

const TICK_COUNT = 6;
/** Set `DIFFERENTIAL_RUN_COUNT` for a longer search. */
const RUN_COUNT = Number(process.env.DIFFERENTIAL_RUN_COUNT ?? 40);

test.each([0, 5])(
  'generated programs play, take an edit, rewind and replay as in Node, at %i ms a clock read',
  async (msPerClockRead) => {
    const host = createProgramHost(msPerClockRead);
    const outcomes = new Set<boolean>();
    const editTicks = fc.integer({ min: 1, max: TICK_COUNT - 2 });
    const seekTicks = fc.array(fc.nat(TICK_COUNT), { minLength: 2, maxLength: 2 });

    const property = fc.asyncProperty(
      programArbitrary,
      editTicks,
      seekTicks,
      async ({ original, edited, reference }, editTick, seeks) => {
        let expected = await runReference(reference, TICK_COUNT, editTick);
        const game = await host.openProgram(original);
        for (let tick = 1; tick <= editTick; tick++) expect(await game.step()).toBe(expected[tick]);

        const wasReexecuted = await game.edit(edited);
        if (edited !== original) outcomes.add(wasReexecuted);
        if (wasReexecuted) expected = await runReference(reference, TICK_COUNT, -1);
        expect(game.getOutput()).toBe(expected[editTick]);
        for (let tick = editTick + 1; tick < TICK_COUNT; tick++) {
          expect(await game.step()).toBe(expected[tick]);
        }

        const lastTick = TICK_COUNT - 1;
        for (const tick of [...seeks.map((seek) => Math.min(seek, lastTick)), lastTick]) {
          expect(await game.seek(tick)).toBe(expected[tick]);
        }
        host.restartWorker();
        expect(await game.step()).toBe(expected[TICK_COUNT]);
        expect(await game.seek(editTick + 1)).toBe(expected[editTick + 1]);
      },
    );
    await fc.assert(property, { seed: 1 + msPerClockRead, numRuns: RUN_COUNT });
    // A runtime that re-executed every edit would match the reference too.
    expect(outcomes).toEqual(new Set([false, true]));
  },
  RUN_COUNT * 3_000,
);
