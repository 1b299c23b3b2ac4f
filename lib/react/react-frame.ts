import * as z from 'zod/mini';
import { openFrame } from '../sandbox/open-frame';
import { CodeError, type ProblemKind } from '../runtime/problem';
import { count, hud, logs, problem } from '../sandbox/schemas';
import { startWatchdog } from '../sandbox/watchdog';
import { fetchStatic } from '../static-files';
import type { SetUp, Status, Wish } from './protocol';

// The build gives this copy a name that changes with its content, so a page gets its own release's.
const FRAME_URL = new URL('../../public/react-frame.html', import.meta.url).pathname;

/** Well over the loop guard's limit, so that the guard can name the line first. */
const ANSWER_MS = 2_000;
/** For the site's own code: loading the frame, and starting React in it. */
const START_MS = 20_000;

const status = z.object({
  mounted: z.boolean(),
  counts: z.pipe(hud, z.record(z.string(), count)),
  problem: z.optional(problem),
  logs,
});

function within<Value>(ms: number, kind: ProblemKind, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const watchdog = startWatchdog(ms, ms, () => reject(new CodeError({ kind })));
    work.then(resolve, reject).finally(watchdog.stop);
  });
}

/** The page's end of one opaque-origin frame, in which one listing runs under React. */
export class ReactFrame {
  private readonly element = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private removed = false;
  private hasLeft = false;

  /** Resolves once React has started in the frame, with nothing mounted. */
  open(host: HTMLElement, scriptUrl: string, setUp: SetUp, wish: Wish): Promise<unknown> {
    const { element } = this;
    element.title = host.dataset.title ?? '';
    // The reader's click on a switch in the page is what allows sound.
    element.allow = 'autoplay *';

    const start = async () => {
      const attach = () => this.removed || host.append(element);
      const [response] = await Promise.all([
        fetchStatic(scriptUrl),
        openFrame(element, FRAME_URL, attach),
      ]);
      const script = await response.text();
      element.addEventListener('load', () => {
        this.hasLeft = true;
        this.remove();
      });
      element.contentWindow?.postMessage({ script, setUp }, '*', [this.channel.port2]);
      return this.exchange({ ...wish, overlays: {}, mounted: false });
    };
    return within(START_MS, 'unavailable', start());
  }

  /** Rejects with a `CodeError` if the frame does not answer as it should. */
  async ask(wish: Wish): Promise<Status> {
    try {
      return await within(ANSWER_MS, 'hang', this.exchange(wish));
    } catch (error) {
      throw this.hasLeft ? new CodeError({ kind: 'navigated' }) : error;
    }
  }

  remove(): void {
    this.removed = true;
    this.channel.port1.close();
    this.element.remove();
  }

  private exchange(wish: Wish): Promise<Status> {
    const { port1 } = this.channel;
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => {
        port1.onmessage = null;
        const answer = status.safeParse(data).data;
        if (answer) resolve(answer);
        else reject(new CodeError({ kind: 'bad-reply' }));
      };
      port1.postMessage(wish);
    });
  }
}
