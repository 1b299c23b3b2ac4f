import type { Player } from '@/lib/engine/player';
import type { SoundCommand } from '@/lib/engine/sound';
import { stopAll, type Stop } from '@/lib/listen';
import type { SoundOutput } from './sound-output';

/** A stage's loudspeaker. Nothing loads until its game makes a sound. */
export function openSound() {
  let output: Promise<SoundOutput> | undefined;
  const withOutput = (action: (loaded: SoundOutput) => void) =>
    void output?.then(action).catch(() => {});

  function play(commands: SoundCommand[]): void {
    output ??= import('./sound-output').then(({ SoundOutput }) => new SoundOutput());
    withOutput((loaded) => loaded.play(commands));
  }

  /** Sound holds while the game is paused, and ends with a rewind or a new game. */
  function follow(player: Player): Stop {
    let last = { run: player.run, status: player.display.status };
    const stopWatching = player.watch(() => {
      const { run, display } = player;
      const { status } = display;
      if (run !== last.run || run.rewound) withOutput((loaded) => loaded.stopAll());
      else if (status !== last.status) {
        withOutput((loaded) => (status === 'paused' ? loaded.pause() : loaded.play([])));
      }
      last = { run, status };
    });
    return stopAll(stopWatching, () => withOutput((loaded) => loaded.close()));
  }

  return { play, follow };
}
