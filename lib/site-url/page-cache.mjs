import cacheModule from 'next/dist/server/lib/incremental-cache/file-system-cache.js';
import { siteOrigin, STAND_IN } from './origin.mjs';

// Both Node and the bundler load this file, and they disagree on a CommonJS module's default.
/** @type {typeof cacheModule} */
const FileSystemCache = Reflect.get(cacheModule, 'default') ?? cacheModule;

/** @param {string} text */
const withOrigin = (text) => text.replaceAll(STAND_IN, siteOrigin());

/** Each page is rewritten once, for as long as Next keeps it in memory. */
const rewritten = new WeakMap();

/** Next's own store of built pages, with the site's origin put into what it hands out. */
export default class PageCache extends FileSystemCache {
  /** @param {Parameters<InstanceType<typeof FileSystemCache>['get']>} request */
  async get(...request) {
    const entry = await super.get(...request);
    const value = entry?.value;
    if (!value) return entry;
    if (!rewritten.has(value)) rewritten.set(value, rewrite(value));
    return { ...entry, value: rewritten.get(value) };
  }
}

/**
 * A page has `html`, and the sitemap a `body`. The site's links load whole pages, so nothing asks
 * for a page's other forms.
 * @param {object} value
 */
function rewrite(value) {
  if ('html' in value && typeof value.html === 'string') {
    return { ...value, html: withOrigin(value.html) };
  }
  if ('body' in value && Buffer.isBuffer(value.body) && value.body.includes(STAND_IN)) {
    return { ...value, body: Buffer.from(withOrigin(value.body.toString())) };
  }
  return value;
}
