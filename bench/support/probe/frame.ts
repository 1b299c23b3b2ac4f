import type { ProbeOptions, Report, SendReport } from './types';
import type { Hooks } from './worker';

/** Runs in every frame: reports its own pictures, and relays its workers' reports, to the top one. */
export function instrumentFrame(hooks: Hooks, options: ProbeOptions): void {
  const sendReport: SendReport = (benchReport) => top!.postMessage({ benchReport }, '*');

  hooks.hookPictures(
    {
      prototype: CanvasRenderingContext2D.prototype,
      // The peers never call `reset`. Counting is for Boucle alone, and hooks one call a picture.
      methodNames:
        options.mode === 'count' ? ['reset'] : ['drawImage', 'fill', 'fillRect', 'putImageData'],
      getStageCanvas: () =>
        document.querySelector<HTMLCanvasElement>(
          '[data-game] canvas, body:not(:has([data-game])) canvas',
        ),
      source: 'page',
    },
    options,
    sendReport,
  );
  hooks.hookSpans(sendReport);

  if (origin !== 'null') return;
  window.Worker = class extends Worker {
    constructor(url: string | URL, workerOptions?: WorkerOptions) {
      super(url, workerOptions);
      this.addEventListener('message', (event: MessageEvent<{ benchReport?: Report } | null>) => {
        if (!event.data?.benchReport) return;
        event.stopImmediatePropagation();
        sendReport(event.data.benchReport);
      });
    }
  };
}
