import * as z from 'zod/mini';
import type { Screen } from '../engine/paint';
import type { Overlays } from '../engine/event-log';
import type { PixelBuffer } from '../sandbox/protocol';
import { hud, picture } from '../sandbox/schemas';
import type { JobRunner } from '../sandbox/worker-client';
import type { Reading, Trial } from './trial';

const shown = z.object({ reading: hud, picture: z.optional(picture) });

export interface Still {
  reading: Reading;
  /** Only when a screen was given. */
  picture?: PixelBuffer;
}

export type FrameRenderer = (overlays: Overlays, atMs: number, screen?: Screen) => Promise<Still>;

/** Shows any moment of a trial, under any code, from the sandbox. */
export function createFrameRenderer(client: JobRunner, entry: string, trial: Trial): FrameRenderer {
  return (overlays, atMs, screen) => {
    const job = { name: 'trial', entry, input: { code: overlays, trial, atMs, screen } } as const;
    return client.run(job, shown) as Promise<Still>;
  };
}
