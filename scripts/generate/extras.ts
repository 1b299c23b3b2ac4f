import { exists } from '@/lib/content/files';
import { write } from './output';

/** A lesson may have a `generate.ts`. What its default export returns is written beside it. */
export async function writeExtras(slug: string): Promise<void> {
  if (!exists(`content/${slug}/generate.ts`)) return;
  const { default: generate } = await import(`../../content/${slug}/generate.ts`);
  await write(`content/${slug}/generated.json`, JSON.stringify(await generate()));
}
