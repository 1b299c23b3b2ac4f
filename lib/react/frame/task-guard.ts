import { LoopGuard, type LoopMonitor } from '../../runtime/loop-guard';
import type { SourceLocation } from '../../runtime/problem';

/** React calls a reader's code when it likes, so here a task ends when the event loop next turns. */
export class TaskGuard extends LoopGuard {
  private isInTask = false;
  // Unlike a timer, a message is not put off in a frame that is out of sight.
  private readonly nextTask = new MessageChannel();

  constructor() {
    super(performance.now.bind(performance));
    this.nextTask.port1.onmessage = () => {
      this.isInTask = false;
      this.beginTask();
    };
  }

  createMonitor(locations: (SourceLocation | undefined)[]): LoopMonitor {
    const { budgets, checkLoop } = super.createMonitor(locations);
    return {
      budgets,
      checkLoop: (index, elapsedMs) => {
        if (!this.isInTask) this.nextTask.port2.postMessage(null);
        this.isInTask = true;
        return checkLoop(index, elapsedMs);
      },
    };
  }
}
