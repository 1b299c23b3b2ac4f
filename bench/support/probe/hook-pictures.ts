import type { Picture, ProbeOptions, SendReport } from './types';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface PictureTarget {
  prototype: Context;
  /** A call of any of these methods means that a picture is being drawn. */
  methodNames: ('drawImage' | 'fill' | 'fillRect' | 'putImageData' | 'reset')[];
  getStageCanvas(): Context['canvas'] | null;
  source: Picture['source'];
}

/**
 * Reports each picture on the stage's canvas once the code that draws it has returned. Pages and
 * workers share this function, so that a picture means the same for Boucle and for its peers.
 */
export function hookPictures(
  { prototype, methodNames, getStageCanvas, source }: PictureTarget,
  { mode, minCanvasWidth = 0 }: ProbeOptions,
  sendReport: SendReport,
): void {
  const batchIntervalMs = mode === 'count' ? 250 : 0;
  // Captured now, because the worker later deletes or virtualises them.
  const { timeOrigin } = performance;
  const readClock = performance.now.bind(performance);
  const scheduleMicrotask = queueMicrotask.bind(globalThis);
  const { getImageData } = prototype;

  const pendingContexts = new Set<Context>();
  const batch: Picture[] = [];
  let lastSentMs = 0;

  function reportPicture(context: Context): void {
    pendingContexts.delete(context);
    const { canvas } = context;
    if (canvas !== getStageCanvas() || canvas.width < minCanvasWidth) return;
    // A canvas only records its commands until something reads its pixels.
    const blue =
      mode === 'rasterise'
        ? getImageData.call(context, canvas.width * 0.08, canvas.height * 0.03, 1, 1).data[2]
        : undefined;
    const atMs = timeOrigin + readClock();
    batch.push({ blue, atMs, source });
    if (atMs - lastSentMs < batchIntervalMs) return;
    lastSentMs = atMs;
    sendReport({ pictures: batch.splice(0) });
  }

  for (const name of methodNames) {
    const original = prototype[name];
    Reflect.set(prototype, name, function (this: Context, ...args: unknown[]) {
      Reflect.apply(original, this, args);
      if (!pendingContexts.has(this)) scheduleMicrotask(() => reportPicture(this));
      pendingContexts.add(this);
    });
  }
}
