export interface ProbeOptions {
  /**
   * `rasterise` reads one pixel of each picture and reports it at once. `count` reads none and
   * reports in batches, so that it adds no measurable processor time.
   */
  mode: 'rasterise' | 'count';
  /** Pictures on a canvas narrower than this, in pixels, are ignored and cost nothing. */
  minCanvasWidth?: number;
}

export interface Picture {
  /** The blue channel near the canvas's top-left corner. Absent in `count` mode. */
  blue?: number;
  /** When the picture was complete, in milliseconds since the epoch. */
  atMs: number;
  source: 'page' | 'worker';
}

/** The interval between a start marker and an end marker, with the end marker's payload. */
export interface Span {
  durationMs: number;
  result: string;
}

export interface Report {
  pictures?: Picture[];
  span?: Span;
}

export type SendReport = (report: Report) => void;

/** What the top frame has received. */
export interface Collector {
  pictures: Picture[];
  spans: Span[];
  /** Resolves with the first picture completed after `afterMs`, of colour `blue` if that is given. */
  waitForPicture(afterMs: number, blue?: number): Promise<Picture>;
}

declare global {
  interface Window {
    benchProbe: Collector;
  }
}
