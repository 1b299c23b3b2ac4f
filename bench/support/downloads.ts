import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

export interface Download {
  url: string;
  body: Buffer;
}

/** Gives a function that lists what has come since its last call, of all that `wanted` matches. */
export function watchDownloads(page: Page, wanted: RegExp): () => Promise<Download[]> {
  const responses: Response[] = [];
  page.on('response', (response) => wanted.test(response.url()) && responses.push(response));
  // The bodies are read only now, so that weighing them takes nothing from what is being timed.
  return () =>
    Promise.all(
      responses.splice(0).map(async (one) => ({ url: one.url(), body: await one.body() })),
    );
}

export const gzipKb = (downloads: Download[]): number =>
  downloads.reduce((sum, { body }) => sum + gzipSync(body).length, 0) / 1000;
