import type { Overlays } from '../engine/event-log';
import { paint, type Screen } from '../engine/paint';
import type { RuntimeInstance } from '../runtime/instance';
import type { JobContext } from '../sandbox/job-host';
import { SimulatedBrowser } from './browser';
import { recordFrames, type RecordedFrame } from './record-frames';
import type { Trial } from './trial';

const TRAIL = { everyMs: 600, radius: 2, colour: '#ee8a1f' };
/** A page's pitfalls share one worker, and each shows two runs. */
const MAX_RECORDINGS = 12;

export interface TrialInput {
  code: Overlays;
  trial: Trial;
  atMs: number;
  screen?: Screen;
}

interface Recording {
  instance: RuntimeInstance;
  frames: RecordedFrame[];
  scenery: unknown;
}

const recordingsByRuntime = new WeakMap<object, Map<string, Recording>>();

function createRecording(
  { runtime, entry, scratch }: JobContext,
  code: Overlays,
  trial: Trial,
): Recording {
  const { seed = 1, settings = {}, scene } = trial;
  const browser = new SimulatedBrowser(trial);
  const globals = trial.loop === 'own' ? browser.createGlobals() : undefined;
  const instance = runtime.createFactory(entry, scratch, globals)({ seed, settings, scene }, code);
  return {
    instance,
    frames: recordFrames(instance, trial, browser),
    scenery: instance.game.createScenery?.(),
  };
}

function getRecording(job: JobContext, code: Overlays, trial: Trial): Recording {
  const recordings = recordingsByRuntime.get(job.runtime) ?? new Map<string, Recording>();
  recordingsByRuntime.set(job.runtime, recordings);
  const key = JSON.stringify([job.entry, code, trial]);
  const recording = recordings.get(key) ?? createRecording(job, code, trial);
  recordings.delete(key);
  recordings.set(key, recording);
  if (recordings.size > MAX_RECORDINGS) recordings.delete([...recordings.keys()][0]);
  return recording;
}

/** What a trial shows at one time. The whole of it is played first, so any fault shows at once. */
export function renderTrialFrame(
  job: JobContext,
  { code, trial, atMs, screen }: TrialInput,
): object {
  const { runtime, scratch } = job;
  const { instance, frames, scenery } = getRecording(job, code, trial);
  const past = frames.filter((frame) => frame.atMs <= atMs);
  const { drawn, reading } = past[past.length - 1];
  if (!screen) return { reading };

  runtime.activeSources = instance.modules.sources;
  instance.restoreDrawnValues(drawn.heap);
  const moment = { ...drawn, state: instance.moment.state };
  runtime.recorder.runMuted(() =>
    paint(scratch, { ...screen, overview: trial.crop }, instance.game, moment, scenery),
  );
  if (trial.crop) drawTrail(scratch, past, screen, trial.crop.size);
  return { reading, picture: job.readPixels() };
}

/** Draws on the overview that `paint` has just set up, of which the screen shows `size`. */
function drawTrail(
  context: CanvasRenderingContext2D,
  frames: RecordedFrame[],
  { width, height }: Screen,
  size: number,
): void {
  const getInterval = (frame?: RecordedFrame) =>
    frame && Math.floor(frame.drawn.timeMs / TRAIL.everyMs);
  context.fillStyle = TRAIL.colour;
  for (const [index, frame] of frames.entries()) {
    const { position } = frame.drawn;
    if (!position || getInterval(frame) === getInterval(frames[index - 1])) continue;
    context.beginPath();
    context.arc(
      (position.x * width) / size,
      (position.y * height) / size,
      TRAIL.radius,
      0,
      2 * Math.PI,
    );
    context.fill();
  }
}
