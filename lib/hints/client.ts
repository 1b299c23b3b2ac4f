import { TYPE_WORKER, type Answers, type Request } from './protocol';

/** Long enough to download the worker on a poor connection. A type can take for ever to work out. */
const PATIENCE_MS = 120_000;
const RETRY_MS = 30_000;

/** The page's side of the type worker. Whatever goes wrong, the answer is just `null`. */
export class TypeClient {
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, (answer: unknown) => void>();
  private lastId = 0;
  private resting = false;

  constructor(
    private readonly url: string,
    private readonly locale: string,
  ) {}

  ask<Name extends keyof Answers>(name: Name, ...args: Request<Name>['args']) {
    return new Promise<ReturnType<Answers[Name]> | null>((resolve) => {
      if (this.resting) return resolve(null);
      const id = ++this.lastId;
      const timer = setTimeout(() => this.fail(), PATIENCE_MS);
      this.waiting.set(id, (answer) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        resolve(answer as ReturnType<Answers[Name]>);
      });
      try {
        (this.worker ??= this.start()).postMessage({ id, locale: this.locale, name, args });
      } catch {
        this.fail();
      }
    });
  }

  private start(): Worker {
    const worker = new Worker(this.url, { name: TYPE_WORKER });
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail();
    };
    worker.onmessage = ({ data }) =>
      'answer' in data ? this.waiting.get(data.id)?.(data.answer) : this.fail();
    return worker;
  }

  private fail(): void {
    this.worker?.terminate();
    this.worker = null;
    for (const settle of this.waiting.values()) settle(null);
    this.resting = true;
    setTimeout(() => (this.resting = false), RETRY_MS);
  }
}
