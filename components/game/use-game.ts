import { useEffect, useRef, useState } from 'react';
import { FIRST_DISPLAY, type Display } from '@/lib/engine/display';
import type { Player } from '@/lib/engine/player';
import { startFrames } from './frames';

/** Makes a player and wires it to the page. `close` undoes it all. */
export type OpenPlayer = (
  onDisplay: (display: Display) => void,
) => {
  player: Player;
  close(): void;
};

// #region hook
export function useGame(open: OpenPlayer) {
  const playerRef = useRef<Player | null>(null);
  const [display, setDisplay] = useState(FIRST_DISPLAY);

  useEffect(() => {
    const { player, close } = open(setDisplay);
    playerRef.current = player;
    return close;
  }, [open]);

  useEffect(() => {
    if (!display.moving) return;
    return startFrames((nowMs) => playerRef.current?.frame(nowMs));
  }, [display.moving]);

  return { display, playerRef };
}
// #endregion
