import { useEffect, useRef, useState } from 'react';
import { startFrames } from '@/components/game/frames';
import { Board } from './board';
import { drawDemo, newDemo, playFrame } from './demo';

// #region with-ref
export function SnakeWithRef() {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const demoRef = useRef(newDemo());
  const [score, setScore] = useState(0);

  useEffect(() => {
    const demo = demoRef.current;
    const stop = startFrames((nowMs) => {
      const before = demo.state.score;
      drawDemo(canvasRef.current, playFrame(demo, nowMs));
      if (demo.state.score !== before) setScore(demo.state.score);
    });
    return stop;
  }, []);

  return <Board canvasRef={canvasRef} score={score} />;
}
// #endregion
