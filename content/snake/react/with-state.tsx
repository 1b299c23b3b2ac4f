import { useEffect, useRef, useState } from 'react';
import { startFrames } from '@/components/game/frames';
import { Board } from './board';
import { drawDemo, newDemo, playFrame } from './demo';

// #region with-state
export function SnakeWithState() {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const [demo, setDemo] = useState(newDemo);

  useEffect(() => {
    const stop = startFrames((nowMs) => {
      setDemo((old) => playFrame(structuredClone(old), nowMs));
    });
    return stop;
  }, []);

  useEffect(() => drawDemo(canvasRef.current, demo), [demo]);

  return <Board canvasRef={canvasRef} score={demo.state.score} />;
}
// #endregion
