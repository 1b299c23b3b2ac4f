import type { SendReport } from './types';

/** Statements that time `expression` and report its value. They need a 2D `context` in scope. */
export function wrapInSpan(expression: string): string {
  return `context.measureText('bench:start');\ncontext.measureText('bench:end:' + ${expression});`;
}

/**
 * Times the interval between the markers of `wrapInSpan` on the real clock. Edited code sees only
 * game time, and its drawing context is the one host object that it is always given.
 */
export function hookSpans(sendReport: SendReport): void {
  const endPrefix = 'bench:end:';
  const readClock = performance.now.bind(performance);
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const { measureText } = prototype;
  let startMs = NaN;

  prototype.measureText = function (text) {
    const durationMs = readClock() - startMs;
    const metrics = measureText.call(this, text);
    if (text === 'bench:start') startMs = readClock();
    else if (String(text).startsWith(endPrefix)) {
      sendReport({ span: { durationMs, result: text.slice(endPrefix.length) } });
    }
    return metrics;
  };
}
