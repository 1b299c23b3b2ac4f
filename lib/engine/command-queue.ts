type Task = () => void | Promise<void>;

/** Runs tasks one at a time, in order, each inside `around`. */
export class CommandQueue {
  private last: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Map<string, Task>();

  constructor(private readonly around: (task: Task) => void | Promise<void> = (task) => task()) {}

  add(task: Task): Promise<void> {
    return this.addUnwrapped(() => this.around(task));
  }

  /** Adds a task that runs outside `around`. */
  addUnwrapped<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    const done = this.last.then(task);
    this.last = done.catch(() => {});
    return done;
  }

  /** Adds a task in place of the one of the same name, if that one has not begun. */
  replace(name: string, task: Task): void {
    const isQueued = this.waiting.has(name);
    this.waiting.set(name, task);
    if (isQueued) return;
    void this.add(() => {
      const newest = this.waiting.get(name)!;
      this.waiting.delete(name);
      return newest();
    });
  }
}
