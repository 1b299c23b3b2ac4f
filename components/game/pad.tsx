'use client';

import type { Button as GameButton } from '@/lib/engine/game';
import { Button } from '../ui/button';
import { useStage } from './stage-context';
import { useLabel } from './use-label';
import styles from './stage.module.css';

/** On-screen buttons, for thumbs and for screen readers. */
export function Pad() {
  const getLabel = useLabel('controls');
  const { game, playerRef, command } = useStage();
  const { buttons, hold } = game.controls;

  const release = (button: GameButton) => playerRef.current?.input({ button, down: false });

  // A keyboard or a screen reader only clicks, so there a click holds and the next one lets go.
  function click(button: GameButton): void {
    const player = playerRef.current!;
    void player.input({ button, down: !player.controls.held.has(button) });
  }

  return (
    <div className={styles.pad} data-part="pad" data-hold={hold || undefined}>
      {buttons.map((button) => (
        <Button
          key={button}
          look="outline"
          icon={button}
          label={getLabel(button)}
          style={{ gridArea: button }}
          onPointerDown={() => command((player) => player.input({ button, down: true }))}
          onMouseDown={(event) => event.preventDefault()}
          onPointerUp={() => release(button)}
          onPointerLeave={() => release(button)}
          onPointerCancel={() => release(button)}
          onContextMenu={(event) => event.preventDefault()}
          onClick={({ detail }) => detail === 0 && click(button)}
        />
      ))}
    </div>
  );
}
