import { createContext, use, useSyncExternalStore, type ReactNode, type RefObject } from 'react';
import type { Display } from '@/lib/engine/display';
import type { Game } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';

export interface StageContext {
  /** The game's folder in games/. */
  name: string;
  /** With the controls, readouts and settings of the code that is running. */
  game: Game;
  shippedGame: Game;
  /** The file whose default export is the game. */
  entry: string;
  display: Display;
  playerRef: RefObject<Player | null>;
  stageRef: RefObject<HTMLElement | null>;
  canvasRef: RefObject<HTMLCanvasElement | null>;
  /** The site's own buttons, for the toolbar. A downloaded game has the same parts, without them. */
  tools?: ReactNode;
  /** Gives a command to the player, and focus to the stage, so that the keys work next. */
  command(action: (player: Player) => unknown): void;
}

export const StageContext = createContext<StageContext | null>(null);

export function useStage(): StageContext {
  const stage = use(StageContext);
  if (!stage) throw new Error('This component belongs inside a <Stage>.');
  return stage;
}

const neverNotifies = () => () => {};

/** The stage's player, once it has a game to show. */
export function usePlayer(): Player | null {
  const { display, playerRef } = useStage();
  const isOpen = display.definition !== undefined;
  return useSyncExternalStore(
    neverNotifies,
    () => (isOpen ? playerRef.current : null),
    () => null,
  );
}
