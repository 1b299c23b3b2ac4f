// Runs a downloaded game's edited code as the lesson did: its clocks and timers follow the game,
// and its top-level variables start afresh with each new game.

import type { Replay } from '../engine/event-log';
import { fitCanvas } from '../engine/paint';
import type { Player } from '../engine/player';
import type { Runner } from '../engine/runner';
import { PendingAssetError } from '../runtime/browser/image';
import { LoopGuard } from '../runtime/loop-guard';
import { Runtime } from '../runtime/runtime';
import { RuntimeSession } from '../runtime/runtime-session';

const createContext = () =>
  new OffscreenCanvas(1, 1).getContext('2d') as unknown as CanvasRenderingContext2D;

function createRunner(runtime: Runtime, entry: string, target?: CanvasRenderingContext2D): Runner {
  // The game's code gets a canvas whose listeners are recorded, so it cannot be the page's.
  const context = createContext();
  let loaded: { replay: Replay; session: RuntimeSession } | undefined;
  return {
    ownsCanvas: false,
    fork: (other) => createRunner(runtime, entry, other),
    close: () => (loaded = undefined),
    async execute(replay, action, options = {}) {
      if (loaded?.replay !== replay) {
        loaded = { replay, session: new RuntimeSession(runtime, entry, replay, context) };
      }
      while (true) {
        try {
          const result = loaded.session.execute(action, options);
          if (!result) continue;
          if (target && options.screen) {
            fitCanvas(target, options.screen);
            target.drawImage(context.canvas, 0, 0, options.screen.width, options.screen.height);
          }
          return result;
        } catch (error) {
          if (!(error instanceof PendingAssetError)) throw error;
          await error.ready;
        }
      }
    },
  };
}

/** `files` are TypeScript sources, by path from src/. `entry` is the one that exports the game. */
export function loadEditedGame(
  files: Record<string, string>,
  editedFiles: string[],
  entry: string,
) {
  const regions = editedFiles.map((file) => [
    file,
    { file, from: 0, to: files[file].split('\n').length },
  ]);
  const code = Object.fromEntries(editedFiles.map((file) => [file, files[file]]));
  // Nothing here restarts a game whose loop was stopped, so the guard's clock stands still.
  const guard = new LoopGuard(() => 0);
  const runtime = new Runtime({ files, regions: Object.fromEntries(regions) }, guard, console);
  // This instance only supplies the stage with the game's exports. Its clock never runs.
  const instance = runtime.createFactory(entry, createContext())({ seed: 1, settings: {} }, code);

  function connectCode(player: Player): void {
    const recoverFromError = (error: unknown) => (reportError(error), false);
    const runner = createRunner(runtime, entry, player.output.context);
    player.connectCode({ runner, recoverFromError, handleRestart() {} });
    void player.swap((applyCode) => applyCode(code));
  }

  return {
    game: editedFiles.length > 0 ? instance.game : instance.unwrappedGame,
    loadModule: (file: string) => instance.modules.load(file),
    connectCode,
  };
}
