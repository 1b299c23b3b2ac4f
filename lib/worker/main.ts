// The worker's entry point, bundled into one classic script by scripts/generate.ts.

import { CommandQueue } from '../engine/command-queue';
import { JobHost, type HostEnvironment } from '../sandbox/job-host';
import { removeGlobals } from '../sandbox/lockdown';
import type { Reply, Request } from '../sandbox/protocol';
import { JOB_HANDLERS } from './jobs';

/** The two kinds of context differ only in what a game cannot use, such as focus rings. */
function getContext(canvas: OffscreenCanvas, settings?: CanvasRenderingContext2DSettings) {
  return canvas.getContext('2d', settings) as unknown as CanvasRenderingContext2D;
}

function servePort(port: MessagePort, canvas?: OffscreenCanvas): void {
  const postReply = port.postMessage.bind(port) as (reply: Reply, moved?: Transferable[]) => void;
  // A figure's picture is copied to the page, so it is drawn in memory and not on a graphics card.
  const scratch = getContext(new OffscreenCanvas(1, 1), { willReadFrequently: true });
  const transferred: ArrayBuffer[] = [];
  let host: JobHost;

  const environment: HostEnvironment = {
    sendHeartbeat: () => postReply({ type: 'alive' }),
    now: performance.now.bind(performance),
    surface: canvas && getContext(canvas),
    scratch,
    readPixels() {
      const { data: pixels, width } = scratch.getImageData(
        0,
        0,
        scratch.canvas.width,
        scratch.canvas.height,
      );
      transferred.push(pixels.buffer);
      return { pixels, width };
    },
  };

  async function handleRequest(request: Request): Promise<void> {
    if ('sources' in request) {
      host = new JobHost(request.sources, JOB_HANDLERS, environment);
      // Only a stage's worker gets keystrokes. Any other compiles what its first job imports.
      if (canvas) host.warmUp();
      return postReply({ type: 'ready' });
    }
    const reply = await host.run(request.job);
    try {
      postReply(reply, transferred.splice(0));
    } catch {
      // The reader's code put a function, or the like, in the output.
      postReply({
        type: 'failed',
        problem: { kind: 'bad-reply' },
        logs: { lines: [], dropped: 0 },
      });
    }
  }

  // A job can wait for an image to decode, and the next one must not overtake it.
  const requests = new CommandQueue();
  port.onmessage = ({ data }) => void requests.add(() => handleRequest(data));
}

Error.stackTraceLimit = 50;
addEventListener('message', ({ ports, data }) => servePort(ports[0], data.canvas), { once: true });
removeGlobals();
