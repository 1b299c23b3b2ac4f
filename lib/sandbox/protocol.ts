// Every message between the page, the frame (public/sandbox.html) and a worker.

import type { Logs } from '../runtime/console';
import type { Problem } from '../runtime/problem';
import type { Sources } from '../runtime/sources';

/** Page to frame. `script` comes with the port that the new worker talks on. */
export type FrameCommand = { id: number } & (
  { script: string; hasCanvas: boolean } | { reveal: true } | { stop: true }
);

export interface Job<Input = unknown> {
  /** A key of the handlers in lib/worker/jobs.ts. */
  name: string;
  /** The file whose default export is the game. */
  entry: string;
  input: Input;
}

/** Page to worker: the sources once, then jobs, which it answers in order. */
export type Request = { sources: Sources } | { job: Job };

/** Rows of RGBA, for small figures. Firefox loses an `ImageBitmap` now and then. */
export interface PixelBuffer {
  pixels: Uint8ClampedArray<ArrayBuffer>;
  width: number;
}

/** Worker to page. A reader's code shares that worker, so the page believes none of it unchecked. */
export type Reply =
  | { type: 'ready' }
  | { type: 'alive' }
  | { type: 'done'; output: unknown; logs: Logs }
  | { type: 'failed'; problem: Problem; logs: Logs };
