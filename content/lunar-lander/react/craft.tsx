import { useEffect, useRef } from 'react';
import { watchScreen } from '@/components/game/watch-screen';
import lander from '@/games/lander';
import { paint } from '@/lib/engine/paint';
import { createMoment, playFrames } from '@/lib/engine/simulation';
import { spendTime } from '@/lib/engine/clock';

const HOVERING = { seed: 1, settings: {}, scene: 'poster' };

function hovering(burning: boolean) {
  const moment = createMoment(lander, HOVERING);
  const flame = Number(burning);
  const plume = { time: 12, flame, dust: flame };
  return { ...moment, state: { ...moment.state, plume } };
}

/** Where the autopilot puts it down. */
function landed() {
  const moment = createMoment(lander, HOVERING);
  playFrames({ game: lander, spendTime }, moment, {
    lengthsMs: Array(400).fill(100),
    loop: 'fixed',
    autopilot: true,
  });
  return moment;
}

interface Props {
  burning: boolean;
  hasLanded: boolean;
}

/** A still picture of the craft, to go with its sounds. */
export function Craft({ burning, hasLanded }: Props) {
  const canvasRef = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const canvas = canvasRef.current!;
    const moment = hasLanded ? landed() : hovering(burning);
    return watchScreen(canvas, (screen) =>
      paint(canvas.getContext('2d')!, screen, lander, moment),
    );
  }, [burning, hasLanded]);

  return <canvas ref={canvasRef} aria-hidden="true" />;
}
