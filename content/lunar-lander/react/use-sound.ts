import { useEffect, useRef } from 'react';
import {
  createSynthesiser,
  type Cue,
  type Synthesiser,
} from '../synthesiser';

// #region sound
export function useSound(on: boolean, burning: boolean, cue?: Cue) {
  const soundRef = useRef<Synthesiser | null>(null);

  useEffect(() => {
    if (!on) return;
    soundRef.current = createSynthesiser();
    return () => {
      soundRef.current?.close();
      soundRef.current = null;
    };
  }, [on]);

  useEffect(() => {
    soundRef.current?.setEngine(burning);
  }, [on, burning]);

  useEffect(() => {
    if (cue) soundRef.current?.play(cue);
  }, [cue]);
}
// #endregion
