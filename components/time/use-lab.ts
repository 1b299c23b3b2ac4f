import { useEffect, useRef, useState } from 'react';
import { CommandQueue } from '@/lib/engine/command-queue';
import type { Hud } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import type { LoopKind } from '@/lib/engine/simulation';
import { LAB_MS, REFRESH_RATES, SimulatedScreen } from '@/lib/time/lab';
import { measureScreen, watchScreen } from '../game/watch-screen';
import { startPlayback } from './start-playback';

/** How long each mishap holds up the game, and how long the reader is made to wait for it. */
export const MISHAPS = {
  spike: { lateMs: 500, shownMs: 500 },
  hidden: { lateMs: 10_000, shownMs: 1_000 },
};
export type Mishap = keyof typeof MISHAPS;

/** A mishap asked for before a run waits this long, so that the game is seen moving first. */
const LEAD_MS = 1_000;
const READING_INTERVAL_MS = 100;

export interface Reading {
  frames: number;
  ticks: number;
  hud: Hud;
}

/** One run of the lab. A new object starts it over. */
export interface Experiment {
  loop: LoopKind;
  scene?: string;
  autopilot: boolean;
  playing: boolean;
}

export function useLab(player: Player, experiment: Experiment, present: boolean) {
  const screensRef = useRef<HTMLDivElement>(null);
  const mishapRef = useRef<Mishap | null>(null);
  const frameRef = useRef<(elapsedMs: number) => void>(null);
  const [progress, setProgress] = useState({
    readings: [] as Reading[],
    watchedMs: 0,
    mishap: null as Mishap | null,
    failed: false,
  });

  useEffect(() => {
    const { scene, loop, autopilot } = experiment;
    const config = { seed: 1, settings: {}, scene };
    const canvases = [...screensRef.current!.querySelectorAll('canvas')];
    const { runner, code } = player.run;
    const screens = REFRESH_RATES.map(
      (hertz, index) =>
        new SimulatedScreen(hertz, runner.fork(canvases[index].getContext('2d')!), {
          config,
          code,
          loop,
          autopilot,
        }),
    );
    const updates = new CommandQueue();
    let [watchedMs, frozenMs, reportedMs] = [0, 0, -Infinity];
    let current = true;

    async function update(): Promise<void> {
      const until = watchedMs;
      const readings: Reading[] = [];
      try {
        for (const [index, screen] of screens.entries()) {
          if (!current) return;
          const canvas = canvases[index];
          const { timing, hud } = await screen.playUntil(until, measureScreen(canvas));
          if (!current) return;
          readings.push({ frames: screen.frames, ticks: timing.tick, hud });
        }
      } catch {
        if (current) setProgress((old) => ({ ...old, failed: true }));
        return;
      }
      if (until < LAB_MS && until - reportedMs < READING_INTERVAL_MS) return;
      reportedMs = until;
      setProgress((old) => ({
        readings,
        watchedMs: until,
        mishap: frozenMs > 0 ? old.mishap : null,
        failed: false,
      }));
    }

    frameRef.current = (elapsedMs) => {
      const mishap = mishapRef.current;
      if (mishap && watchedMs >= LEAD_MS && watchedMs < LAB_MS) {
        mishapRef.current = null;
        frozenMs = MISHAPS[mishap].shownMs;
        for (const screen of screens) screen.delay(MISHAPS[mishap].lateMs);
        setProgress((old) => ({ ...old, mishap }));
      }
      frozenMs -= elapsedMs;
      if (frozenMs > 0) return;
      watchedMs = Math.min(LAB_MS, watchedMs + elapsedMs);
      updates.replace('update', update);
    };

    const stopWatching = watchScreen(canvases[0], () => updates.replace('update', update));
    return () => {
      current = false;
      stopWatching();
      void updates.add(() => screens.forEach((screen) => screen.close()));
    };
  }, [player, experiment]);

  const running = experiment.playing && !progress.failed && progress.watchedMs < LAB_MS;
  useEffect(() => {
    if (!running || !present) return;
    return startPlayback((elapsedMs) => frameRef.current?.(elapsedMs));
  }, [running, present]);

  const cause = (mishap: Mishap | null) => void (mishapRef.current = mishap);
  return { ...progress, running, screensRef, cause };
}
