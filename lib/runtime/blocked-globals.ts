/**
 * Globals that a game has no use for. The frame's policy and opaque origin are what keep the network
 * and storage out of reach. Removing these gives a plain error instead, and keeps code from running
 * between jobs, where no line could be blamed for it. Readers' code has virtual timers.
 */
export const REMOVED_GLOBALS = [
  'fetch',
  'XMLHttpRequest',
  'WebSocket',
  'WebSocketStream',
  'WebTransport',
  'EventSource',
  'importScripts',
  'Worker',
  'BroadcastChannel',
  'indexedDB',
  'caches',
  'setTimeout',
  'setInterval',
  'requestAnimationFrame',
  'scheduler',
  'postMessage',
  'close',
];

const ONLY_IN_PAGES = ['localStorage', 'sessionStorage', 'alert', 'parent'];

export function isBlocked(name: string): boolean {
  return (
    REMOVED_GLOBALS.includes(name) || ONLY_IN_PAGES.includes(name) || name.startsWith('document.')
  );
}
