import type { SetUp, Wish } from '../protocol';
import { Mount, type Supplies } from './mount';

/** No policy closes WebRTC. Removing it stops a slip, and not someone who is determined. */
const REMOVED = ['RTCPeerConnection', 'webkitRTCPeerConnection'];

/** The last line of a lesson's `react/frame.tsx`, which is bundled into its frames' script. */
export function serveReact(supplies: Supplies): void {
  Error.stackTraceLimit = 50;
  for (const name of REMOVED) Reflect.deleteProperty(globalThis, name);

  function connect(event: Event): void {
    const { data, ports } = event as MessageEvent<SetUp>;
    const [port] = ports;
    const mount = new Mount(data, supplies);
    const report = (event: Event, error: unknown) => {
      event.preventDefault();
      mount.fail(error);
    };
    addEventListener('error', (event) => report(event, event.error));
    addEventListener('unhandledrejection', (event) => report(event, event.reason));
    port.onmessage = ({ data: wish }: MessageEvent<Wish>) => port.postMessage(mount.grant(wish));
  }

  addEventListener('connect', connect, { once: true });
}
