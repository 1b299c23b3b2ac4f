import { getContext } from './context';

const MAX_IMAGE_COUNT = 4096;
/** Counts URL characters and 4 bytes a pixel. */
const MAX_CACHE_BYTES = 256 * 2 ** 20;
const CACHE_FULL = 'the image cache is full (4096 images or 256 MiB)';

type Listener = ((event: object) => void) | { handleEvent(event: object): void };

/** An EventTarget whose listeners are own properties, which a snapshot can copy. */
export class MediaEventTarget {
  private listeners: { type: string; listener: Listener; once?: boolean }[] = [];

  addEventListener(type: string, listener: Listener, options?: boolean | { once?: boolean }): void {
    if (!listener || this.listeners.some((it) => it.type === type && it.listener === listener)) {
      return;
    }
    this.listeners.push({ type, listener, once: typeof options === 'object' && options?.once });
  }

  removeEventListener(type: string, listener: Listener): void {
    this.listeners = this.listeners.filter((it) => it.type !== type || it.listener !== listener);
  }

  protected fireEvent(type: string): void {
    const event = { type, target: this, currentTarget: this };
    const entries = this.listeners.filter((entry) => entry.type === type);
    const handler: unknown = Reflect.get(this, `on${type}`);
    if (typeof handler === 'function') handler.call(this, event);
    for (const entry of entries) {
      const { listener, once } = entry;
      if (!this.listeners.includes(entry)) continue;
      if (once) this.removeEventListener(type, listener);
      if (typeof listener === 'function') listener.call(this, event);
      else listener.handleEvent(event);
    }
  }

  /** Without a `cause`, the cause is that `url` is not a data: URL. */
  protected reportLoadError(url: string, cause = 'there is no network here; use a data: URL') {
    if (url) getContext().warn(`Cannot load "${url.slice(0, 60)}": ${cause}.`);
    this.fireEvent('error');
  }
}

/** Execution needs an image that is still being decoded: await `ready`, then re-execute. */
export class PendingAssetError extends Error {
  constructor(readonly ready: Promise<void>) {
    super('An image is still being decoded.');
  }
}

/** A string is the cause of a failure. */
type DecodeResult = ImageBitmap | string;

// Entries are never evicted, so a URL is pending at most once and re-execution terminates.
const cache = new Map<string, { result?: DecodeResult }>();
let cacheBytes = 0;
let decodeQueue = Promise.resolve();

/** Frees every bitmap. Calling it before each retry of a PendingAssetError would never end. */
export function clearImageCache(): void {
  for (const { result } of cache.values()) if (typeof result === 'object') result.close();
  cache.clear();
  cacheBytes = 0;
}

/** Starts decoding `url` if necessary. Returns `undefined` until that has finished. */
function requestBitmap(url: string): DecodeResult | undefined {
  const cached = cache.get(url);
  if (cached) return cached.result;
  if (url.startsWith('data:image/svg')) return 'SVG cannot be decoded in a worker; use PNG';
  if (cache.size >= MAX_IMAGE_COUNT || cacheBytes + url.length > MAX_CACHE_BYTES) return CACHE_FULL;
  const entry: { result?: DecodeResult } = {};
  cache.set(url, entry);
  cacheBytes += url.length;
  // In series, so that which image exceeds the budget does not depend on timing.
  decodeQueue = (async (previous) => {
    await previous;
    try {
      const [header] = url.split(',', 1);
      const payload = unescape(url.slice(header.length + 1));
      const binary = /;base64$/i.test(header) ? atob(payload) : payload;
      const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
      const bitmap = await createImageBitmap(new Blob([bytes]));
      const totalBytes = cacheBytes + bitmap.width * bitmap.height * 4;
      if (totalBytes > MAX_CACHE_BYTES || cache.get(url) !== entry) {
        bitmap.close();
        entry.result = CACHE_FULL;
      } else {
        cacheBytes = totalBytes;
        entry.result = bitmap;
      }
    } catch {
      entry.result = 'the data is not a decodable image';
    }
  })(decodeQueue);
}

function requireBitmap(url: string): DecodeResult {
  const result = requestBitmap(url);
  if (!result) throw new PendingAssetError(decodeQueue);
  return result;
}

/** `Image` for readers' code. It holds only its URL; the bitmap is in the cache. */
export class VirtualImage extends MediaEventTarget {
  naturalWidth = 0;
  naturalHeight = 0;
  complete = true;
  onload: Listener | null = null;
  onerror: Listener | null = null;
  private url = '';

  constructor(
    private explicitWidth?: number,
    private explicitHeight?: number,
  ) {
    super();
  }

  get width(): number {
    return this.explicitWidth ?? this.naturalWidth;
  }

  set width(value: number) {
    this.explicitWidth = value;
  }

  get height(): number {
    return this.explicitHeight ?? this.naturalHeight;
  }

  set height(value: number) {
    this.explicitHeight = value;
  }

  get src(): string {
    return this.url;
  }

  set src(value: string) {
    const url = (this.url = String(value).trim());
    const isDataUrl = url.startsWith('data:');
    this.complete = false;
    this.naturalWidth = this.naturalHeight = 0;
    // Starting now lets one re-execution cover all the images of a task.
    if (isDataUrl) requestBitmap(url);
    getContext().queueMicrotask(() => {
      if (this.complete || this.url !== url) return;
      const result = isDataUrl ? requireBitmap(url) : undefined;
      this.complete = true;
      if (typeof result !== 'object') return this.reportLoadError(url, result);
      this.naturalWidth = result.width;
      this.naturalHeight = result.height;
      this.fireEvent('load');
    });
  }

  decode(): PromiseLike<void> {
    // This callback is queued after the microtask that loads `src`.
    return getContext()
      .resolvePromise()
      .then(() => {
        if (this.naturalWidth) return;
        const error = new Error('The source image cannot be decoded.');
        throw Object.assign(error, { name: 'EncodingError' });
      });
  }
}

/**
 * Makes `drawImage` and `createPattern` of `target` accept a VirtualImage. They throw a
 * PendingAssetError for a loaded image that is not cached, as after a restore in a new worker.
 */
export function acceptVirtualImages(target: object): void {
  for (const name of ['drawImage', 'createPattern']) {
    const method = Reflect.get(target, name) as (...args: unknown[]) => unknown;
    Reflect.set(target, name, function (this: unknown, source: unknown, ...args: unknown[]) {
      if (source instanceof VirtualImage) {
        source = source.naturalWidth && requireBitmap(source.src);
        if (typeof source !== 'object') return name === 'drawImage' ? undefined : null;
      }
      return method.call(this, source, ...args);
    });
  }
}
