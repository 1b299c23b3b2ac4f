/** A value that React can follow with `useSyncExternalStore`. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>();
  value: Value;

  constructor(readonly initial: Value) {
    this.value = initial;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}
