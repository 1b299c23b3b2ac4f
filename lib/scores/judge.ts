import { Controls } from '../engine/controls';
import { replay } from '../engine/replay';
import { createMoment } from '../engine/simulation';
import { MAX_RUN_MS, type PlayedRun, type RankedGame, type TimedInput } from './contract';

interface Judgement {
  /** Why the run has no score. */
  fault: 'too-long' | 'unfinished' | 'not-ranked' | null;
  score: number;
  ticks: number;
  durationMs: number;
  state: object;
  /** The inputs that reached the game. */
  inputs: TimedInput[];
  /** What the inputs did, and when. Two runs with the same effects are the same run. */
  effects: string[];
}

/** Replays a run under the shipped rules, from its seed, and scores it. */
export function judge(game: RankedGame, run: PlayedRun): Judgement {
  const { ranking } = game;
  const start = createMoment(game, { seed: run.seed, settings: {} });
  const inputs = acceptedInputs(game, run.inputs);
  const effects: string[] = [];
  let lastEffect = ranking.effect(start.state);
  let durationMs = 0;
  let nextTickMs = 0;

  const end = replay(game, start, inputs, run.ticks ?? Infinity, ({ tick, state }) => {
    durationMs += nextTickMs;
    nextTickMs = game.tickMs(state);
    const effect = ranking.effect(state);
    if (effect !== lastEffect) effects.push(`${tick} ${effect}`);
    lastEffect = effect;
    return durationMs > MAX_RUN_MS;
  });

  const isOver = game.outcome(end.state) !== null;
  const score = isOver ? ranking.score(end.state) : null;
  let fault: Judgement['fault'] = null;
  if (durationMs > MAX_RUN_MS) fault = 'too-long';
  else if (score === null) fault = isOver ? 'not-ranked' : 'unfinished';

  return {
    fault,
    score: score ?? 0,
    ticks: end.tick,
    durationMs: Math.round(durationMs),
    state: end.state,
    inputs: inputs.filter(({ tick }) => tick < end.tick),
    effects,
  };
}

/** Drops what the page's controls would drop, such as a press of a button that is already down. */
function acceptedInputs(game: RankedGame, inputs: TimedInput[]): TimedInput[] {
  const controls = new Controls(() => game);
  return inputs.filter((input) => {
    const isAccepted = controls.accepts(input);
    if (isAccepted) controls.add(input);
    return isAccepted;
  });
}
