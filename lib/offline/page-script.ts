import { WORKER_URL } from './protocol';

/**
 * Has the page saved once the browser is idle, and again when the network returns. It is inline so
 * that it adds nothing to a page's bundles. Over plain HTTP, or locked down, it fails in silence.
 */
const KEEP = `{
const keep=async cause=>{try{
if(navigator.connection?.saveData)return;
const workers=navigator.serviceWorker;
await workers.getRegistration()||await workers.register('${WORKER_URL}');
(await workers.ready).active.postMessage({path:location.pathname,cause})
}catch{}};
addEventListener('load',()=>(self.requestIdleCallback??(go=>setTimeout(go,1000)))(()=>keep('load'),{timeout:2000}));
addEventListener('online',()=>keep('online'))
}`;

/** `npm start` may have left a worker at the address that `npm run dev` now serves. */
const DISMISS = `try{navigator.serviceWorker.getRegistration().then(worker=>worker?.unregister(),()=>{})}catch{}`;

export const OFFLINE_SCRIPT = process.env.NODE_ENV === 'production' ? KEEP : DISMISS;
