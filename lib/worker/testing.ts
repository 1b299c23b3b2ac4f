// Runs the worker's host in the test's own process, on a real game's files.

import { createCanvas } from '@napi-rs/canvas';
import * as z from 'zod/mini';
import { readProject } from '../content/project';
import { mainEntry } from '../editing/listing';
import { createReplay, type Overlays } from '../engine/event-log';
import type { Game } from '../engine/game';
import type { Player } from '../engine/player';
import type { PageRunner, Runner } from '../engine/runner';
import { TEST_SCREEN, testPlayer } from '../engine/testing';
import { CodeError, type Problem } from '../runtime/problem';
import { JobHost } from '../sandbox/job-host';
import type { PixelBuffer } from '../sandbox/protocol';
import { SandboxRunner } from '../sandbox/runner';
import { plainData } from '../sandbox/schemas';
import type { JobRunner } from '../sandbox/worker-client';
import { createTracer } from '../time/tracer';
import { JOB_HANDLERS } from './jobs';

const createContext = () =>
  createCanvas(1, 1).getContext('2d') as unknown as CanvasRenderingContext2D;

/** A copy of the state at the position of `runner`, in the page or the sandbox. It must be plain data. */
export async function readState(runner: Runner): Promise<object> {
  if (!(runner instanceof SandboxRunner))
    return structuredClone((runner as PageRunner).moment.state);
  const schema = z.object({ plainState: plainData });
  return (await runner.runSessionJob('state', {}, schema)).plainState;
}

/** With `msPerClockRead`, the clock is a fake one, on which a runaway loop ends quickly. */
export function createTestHost(
  game: string,
  { entry = mainEntry(game), files = {}, msPerClockRead = -1 } = {},
) {
  const project = readProject(game);
  Object.assign(project.files, files);
  const logs: string[] = [];
  const surface = createContext();
  let nowMs = 0;

  const startHost = () =>
    new JobHost(project, JOB_HANDLERS, {
      sendHeartbeat() {},
      now: () => (msPerClockRead < 0 ? performance.now() : (nowMs += msPerClockRead)),
      surface,
      scratch: createContext(),
      readPixels: (): PixelBuffer => ({ pixels: new Uint8ClampedArray(4), width: 1 }),
    });
  let host = startHost();

  /** As the page's client does, it copies each message and checks each output. */
  const client: JobRunner = {
    async run(job, schema) {
      const reply = await host.run(structuredClone(job));
      if ('logs' in reply) logs.push(...reply.logs.lines);
      if (reply.type === 'failed') throw new CodeError(reply.problem);
      return schema.parse(reply.type === 'done' && structuredClone(reply.output));
    },
  };
  const createRunner = () => new SandboxRunner(client, entry, { onPicture() {} });

  return {
    project,
    logs,
    surface,
    client,
    createRunner,
    tracer: createTracer(client, entry),
    /** Swaps `code` into a game at tick 0, draws it, and returns its problem or `null`. */
    async findProblem(code: Overlays): Promise<Problem | null> {
      const runner = createRunner();
      const replay = createReplay({ seed: 1, settings: {} }, code);
      try {
        await runner.execute(replay, { type: 'swap', code }, { screen: TEST_SCREEN });
        return null;
      } catch (error) {
        if (error instanceof CodeError) return error.problem;
        throw error;
      } finally {
        runner.close();
      }
    },
    /** Loses all that the worker held, as a hang would. */
    restartWorker: () => void (host = startHost()),
    /** A player with a fixed seed, to which `swapTo` can give edited code. */
    createPlayer(shipped: Game, seed?: number): Player {
      const player = testPlayer(shipped, seed);
      player.connectCode({
        runner: createRunner(),
        recoverFromError: () => false,
        handleRestart() {},
      });
      return player;
    },
  };
}
