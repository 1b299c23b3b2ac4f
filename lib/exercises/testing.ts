import { readKit } from '../content/exercise-kit';
import { readStarter } from '../content/exercises';
import { readProject } from '../content/project';
import { Edits } from '../editing/edits';
import { COLUMNS_BEFORE_FIELDS } from '../time/trace';
import { createReplay, createTiming, type Overlays } from '../engine/event-log';
import { createTestHost } from '../worker/testing';
import { playScenarios } from './verdict';
import type { Take } from './trial';

/** Checks answers to one exercise as the page does, with the worker's host in the test's process. */
export async function testExercise(game: string, id: string, { msPerClockRead = 0.5 } = {}) {
  const project = readProject(game);
  const kit = await readKit(project, id);
  const listings = { ...project.listings, ...readStarter(project, id).listings };
  const starter = new Edits({ ...project, listings }, null).overlays();
  const host = createTestHost(game, { ...kit, msPerClockRead });

  return {
    project,
    kit,
    starter,
    /** A region that `answer` leaves out keeps the starter's text. */
    check: (answer: Overlays) => playScenarios(host.client, kit, { ...starter, ...answer }),
    /** The named fields of the state at the start of `take`. */
    async readStartOf({ config, start }: Take, observedPaths: string[]) {
      const replay = createReplay(config, start!.code, { start, end: createTiming(start!.tick) });
      const action = { type: 'seek', target: 'end' } as const;
      return (await host.createRunner().execute(replay, action, { observedPaths })).observed;
    },
    /** How far a replay of `take` gets. */
    async lastTickOf(answer: Overlays, { events: entries, ...plan }: Take) {
      const sampling = { fields: [], stride: 1 };
      const { samples } = await host.tracer(
        { ...plan, code: { ...starter, ...answer }, entries },
        sampling,
      );
      return samples.at(-COLUMNS_BEFORE_FIELDS);
    },
  };
}
