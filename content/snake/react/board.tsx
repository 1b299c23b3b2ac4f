import type { RefObject } from 'react';

interface Props {
  canvasRef: RefObject<HTMLCanvasElement | null>;
  score: number;
}

const BADGE = {
  position: 'fixed',
  top: 6,
  right: 6,
  padding: '2px 10px',
  borderRadius: 16,
  background: 'Canvas',
  fontWeight: 600,
} as const;

export function Board({ canvasRef, score }: Props) {
  return (
    <>
      <canvas ref={canvasRef} aria-hidden="true" />
      <span style={BADGE} data-score>
        {score}
      </span>
    </>
  );
}
