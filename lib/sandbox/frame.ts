import { fetchStatic } from '../static-files';
import { openFrame } from './open-frame';
import type { FrameCommand } from './protocol';

// The build gives this copy a name that changes with its content, so a page gets its own release's.
const FRAME_URL = new URL('../../public/sandbox.html', import.meta.url).pathname;

export interface WorkerHandle {
  port: MessagePort;
  /** Shows this worker's canvas in place of the last one's. */
  reveal(): void;
  stop(): void;
}

/** A frame may load nothing, so the page fetches the worker's code, to hand it over. */
export class WorkerScript {
  private text?: Promise<string>;

  constructor(private readonly url: string) {}

  /** After a failure, the next call tries again. */
  load(): Promise<string> {
    this.text ??= fetchStatic(this.url).then((response) => response.text());
    this.text.catch(() => (this.text = undefined));
    return this.text;
  }
}

/** The opaque-origin frame in which workers are started and ended. */
export class SandboxFrame {
  private element: HTMLIFrameElement | null = null;
  private opening: Promise<void> | null = null;
  private isRemoved = false;
  private lastId = 0;

  constructor(
    private readonly script: WorkerScript,
    /** The stage's canvas. With one, the frame lies over it, and each worker gets a canvas there. */
    private readonly stageCanvas?: Element,
  ) {}

  async startWorker(): Promise<WorkerHandle> {
    const [script] = await Promise.all([this.script.load(), (this.opening ??= this.open())]);
    const id = ++this.lastId;
    const { port1, port2 } = new MessageChannel();
    this.sendCommand({ id, script, hasCanvas: this.stageCanvas !== undefined }, [port2]);
    return {
      port: port1,
      reveal: () => this.sendCommand({ id, reveal: true }),
      stop: () => {
        port1.close();
        this.sendCommand({ id, stop: true });
      },
    };
  }

  remove(): void {
    this.isRemoved = true;
    this.element?.remove();
  }

  private async open(): Promise<void> {
    const { stageCanvas } = this;
    const element = (this.element = document.createElement('iframe'));
    // The page's canvas keeps the name, the focus and the pointer.
    Object.assign(element, { hidden: !stageCanvas, inert: true, ariaHidden: 'true', tabIndex: -1 });
    const attach = () => {
      if (this.element !== element || this.isRemoved) return;
      if (stageCanvas) stageCanvas.after(element);
      else document.body.append(element);
    };
    try {
      await openFrame(element, FRAME_URL, attach);
    } catch (error) {
      // The next worker tries again.
      element.remove();
      this.element = this.opening = null;
      throw error;
    }
  }

  private sendCommand(command: FrameCommand, ports: MessagePort[] = []): void {
    // An opaque origin has no name to address.
    this.element?.contentWindow?.postMessage(command, '*', ports);
  }
}
