import { useTranslations } from 'next-intl';
import { useCallback, useId, useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Game } from '@/lib/engine/game';
import type { Player } from '@/lib/engine/player';
import { stopAll, type Stop } from '@/lib/listen';
import { Announcer } from './announcer';
import { openPlayer } from './open-player';
import { AddedSliders } from './sliders';
import { StageContext } from './stage-context';
import styles from './stage.module.css';
import fullScreen from './full-screen.module.css';
import docked from './docked.module.css';
import { useGame, type OpenPlayer } from './use-game';

/** In the page, and then the two that override it. */
const LAYOUTS = `${styles.stage} ${fullScreen.stage} ${docked.stage}`;
const WELCOMES_MOTION = '(prefers-reduced-motion: no-preference) and (pointer: fine)';

export interface StageLayout {
  /** The canvas's width divided by its height. */
  aspect?: number;
  /** Starts without waiting, unless the reader prefers reduced motion or is on a touch screen's battery. */
  autoplay?: boolean;
  /** Partial pictures to draw first, a task each, so that building the scenery never holds up the page. */
  groundwork?: Game['draw'][];
  className?: string;
  /** For a second stage of the same game: two landmarks must not share a name. */
  role?: 'group';
  /** The parts of the stage. One of them must be a `<Screen>`. */
  children: ReactNode;
}

export interface StageGame extends Pick<StageContext, 'name' | 'game' | 'entry' | 'tools'> {
  /** Is given each new player. What it returns is called when that player closes. */
  onOpen(player: Player): Stop | void;
}

/** A game, its inputs and its parts, with or without a lesson around it. */
export function BareStage(props: StageGame & StageLayout) {
  const {
    name,
    game,
    entry,
    tools,
    onOpen,
    aspect = 1,
    autoplay,
    groundwork,
    className = '',
    children,
  } = props;
  const t = useTranslations();
  const stageRef = useRef<HTMLElement>(null);
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const hintId = useId();

  const open = useCallback<OpenPlayer>(
    (onDisplay) => {
      const { player, close } = openPlayer(
        game,
        stageRef.current!,
        canvasRef.current!,
        onDisplay,
        groundwork,
      );
      const leave = onOpen(player);
      if (autoplay && matchMedia(WELCOMES_MOTION).matches) void player.play();
      return { player, close: stopAll(close, () => leave?.()) };
    },
    [game, autoplay, groundwork, onOpen],
  );
  const { display, playerRef } = useGame(open);

  const { definition } = display;
  // A reader's code can change the controls, readouts and settings.
  const runningGame = useMemo(() => ({ ...game, ...definition }), [game, definition]);
  const usesPointer = definition?.usesPointer ?? Boolean(game.handlePointer);

  const command: StageContext['command'] = (action) => {
    stageRef.current?.focus({ preventScroll: true });
    if (playerRef.current) action(playerRef.current);
  };

  return (
    <StageContext
      value={{
        name,
        game: runningGame,
        shippedGame: game,
        entry,
        display,
        playerRef,
        stageRef,
        canvasRef,
        tools,
        command,
      }}
    >
      <section
        ref={stageRef}
        className={`needs-script ${LAYOUTS} ${className}`}
        style={{ '--aspect': aspect } as CSSProperties}
        role={props.role}
        tabIndex={0}
        aria-label={t('game.label')}
        aria-describedby={hintId}
        data-game={name}
        data-status={display.status}
        data-code={display.edited ? 'edited' : 'shipped'}
        data-sandboxed={display.isSandboxed || undefined}
        data-pointer={usesPointer || undefined}
        data-tick="0"
      >
        {children}
        <AddedSliders />
        <p id={hintId} className={styles.hint} data-part="hint">
          {t.rich('game.keys', { kbd: (key) => <kbd>{key}</kbd> })}{' '}
          {usesPointer && !(game.handlePointer && game.controls.buttons.length > 0) && (
            <>{t.rich('stage.pointerKeys', { kbd: (key) => <kbd>{key}</kbd> })} </>
          )}
          {t.rich('stage.keys', { kbd: (key) => <kbd>{key}</kbd> })}
        </p>
        <Announcer />
      </section>
    </StageContext>
  );
}
