import { useEffect, useRef, useState } from 'react';
import type { Comparison } from '@/lib/pitfalls/comparison';
import { shownAt, trialTime } from '@/lib/pitfalls/playback';
import type { Reading, Trial } from '@/lib/pitfalls/trial';
import { showPicture } from '@/lib/sandbox/runner';
import { watchPresence } from '../game/attention';
import { measureScreen, prefersStillness, watchScreen } from '../game/watch-screen';
import { startPlayback } from '../time/start-playback';
import { stopAll } from '@/lib/listen';

const READING_INTERVAL_MS = 100;

/** Plays both runs once they are in sight, and again on a repair. Under reduced motion, shows their end. */
export function usePlayback(comparison: Comparison, trial: Trial) {
  const endMs = Math.ceil(shownAt(trial, trial.lengthMs));
  const screensRef = useRef<HTMLDivElement>(null);
  const sliderRef = useRef<HTMLInputElement>(null);
  const shownMsRef = useRef(0);
  const seekRef = useRef<(shownMs: number, inPassing?: boolean) => void>(null);
  const [playing, setPlaying] = useState(false);
  const [present, setPresent] = useState(false);
  const [progress, setProgress] = useState({ trialMs: 0, ended: false, readings: [] as Reading[] });

  useEffect(() => {
    const canvases = [...screensRef.current!.querySelectorAll('canvas')];
    let screen = measureScreen(canvases[0]);
    let { result } = comparison.value;
    let readMs = 0;

    function seek(shownMs: number, inPassing = false): void {
      shownMsRef.current = shownMs;
      // React follows `value` alone, and drops a change to the last one that it saw.
      sliderRef.current!.value = String(shownMs);
      const [trialMs, shownOn] = [trialTime(trial, shownMs), screen];
      comparison.show(trialMs, shownOn, (stills) => {
        for (const [side, { picture }] of stills.entries()) {
          if (picture) showPicture(canvases[side].getContext('2d')!, picture, shownOn);
        }
        if (inPassing && Math.abs(shownMs - readMs) < READING_INTERVAL_MS) return;
        readMs = shownMs;
        const readings = stills.map(({ reading }) => reading);
        setProgress({ trialMs, ended: shownMs === endMs, readings });
      });
    }

    function followVerdict(): void {
      const before = result;
      ({ result } = comparison.value);
      const isNews = before === 'waiting' || (before !== 'repaired' && result === 'repaired');
      if (!isNews) return seek(shownMsRef.current);
      seek(prefersStillness() ? endMs : 0);
      setPlaying(!prefersStillness());
    }

    seekRef.current = seek;
    return stopAll(
      comparison.subscribe(followVerdict),
      comparison.open(),
      watchPresence(screensRef.current!, setPresent),
      watchScreen(canvases[0], (changed) => {
        screen = changed;
        if (result !== 'waiting') seek(shownMsRef.current);
      }),
    );
  }, [comparison, trial, endMs]);

  useEffect(() => {
    if (!playing || !present) return;
    return startPlayback((elapsedMs) => {
      const shownMs = Math.min(endMs, shownMsRef.current + elapsedMs);
      seekRef.current?.(shownMs, shownMs < endMs);
      if (shownMs === endMs) setPlaying(false);
    });
  }, [playing, present, endMs]);

  function toggle(): void {
    seekRef.current?.(shownMsRef.current === endMs && !playing ? 0 : shownMsRef.current);
    setPlaying(!playing);
  }

  function scrub(shownMs: number): void {
    setPlaying(false);
    seekRef.current?.(shownMs);
  }

  return { ...progress, endMs, playing, toggle, scrub, screensRef, sliderRef };
}
