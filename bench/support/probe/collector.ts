import type { Collector, Picture, Report } from './types';

/** Runs in the top frame: gathers every frame's reports in `window.benchProbe`. */
export function installCollector(): void {
  const timeoutMs = 20_000;
  const listeners = new Set<() => void>();

  const collector: Collector = {
    pictures: [],
    spans: [],
    waitForPicture: (afterMs, blue) =>
      new Promise((resolve, reject) => {
        const isExpected = (picture: Picture) =>
          picture.atMs >= afterMs && (blue === undefined || picture.blue === blue);
        const timer = setTimeout(() => {
          listeners.delete(checkPictures);
          const problem = document.querySelector('[data-problem]')?.textContent ?? '';
          reject(new Error(`No picture (blue: ${blue ?? 'any'}) in ${timeoutMs} ms. ${problem}`));
        }, timeoutMs);

        function checkPictures(): void {
          const picture = collector.pictures.find(isExpected);
          if (!picture) return;
          clearTimeout(timer);
          listeners.delete(checkPictures);
          resolve(picture);
        }
        listeners.add(checkPictures);
        checkPictures();
      }),
  };
  window.benchProbe = collector;

  /** A lesson has several stages, and only the first is measured. */
  function isMainStageFrame(source: MessageEventSource | null): boolean {
    const frames = document.querySelector('[data-game]')?.querySelectorAll('iframe') ?? [];
    return [...frames].some(({ contentWindow }) => contentWindow === source);
  }

  addEventListener('message', ({ data, source }: MessageEvent<{ benchReport?: Report } | null>) => {
    const { pictures, span } = data?.benchReport ?? {};
    if (span) collector.spans.push(span);
    if (!pictures || (pictures[0].source === 'worker' && !isMainStageFrame(source))) return;
    collector.pictures.push(...pictures);
    for (const listener of listeners) listener();
  });
}
