import type { hookPictures } from './hook-pictures';
import type { hookSpans } from './hook-spans';
import type { ProbeOptions, SendReport } from './types';

export interface Hooks {
  hookPictures: typeof hookPictures;
  hookSpans: typeof hookSpans;
}

/** Runs in the sandbox's worker, before the product's script removes any global. */
export function instrumentWorker(hooks: Hooks, options: ProbeOptions): void {
  // Only a worker of the sandbox has a frame that relays its reports.
  if (origin !== 'null') return;
  const postToFrame = postMessage.bind(globalThis) as (message: unknown) => void;
  const sendReport: SendReport = (benchReport) => postToFrame({ benchReport });

  let stageCanvas: OffscreenCanvas | null = null;
  addEventListener('message', ({ data }: MessageEvent<{ canvas?: OffscreenCanvas } | null>) => {
    stageCanvas = data?.canvas ?? stageCanvas;
  });

  hooks.hookPictures(
    {
      prototype: OffscreenCanvasRenderingContext2D.prototype,
      methodNames: ['reset'],
      getStageCanvas: () => stageCanvas,
      source: 'worker',
    },
    options,
    sendReport,
  );
  hooks.hookSpans(sendReport);
}
