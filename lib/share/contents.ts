// What a link means for today's version of a lesson.

import type { Draft } from '../editing/drafts';
import type { Project } from '../editing/listing';
import { LinkError } from './fragment';
import type { Link } from './link';

/** A piece of the sender's code, for the visitor to read. */
export interface Passage {
  id: string;
  text: string;
  /** Today's text of that listing. A listing that the lesson no longer has is not run. */
  shipped?: string;
  /** It played a part of the run, and was then edited again. */
  earlier: boolean;
}

export interface Contents {
  drafts: Record<string, Draft>;
  variants: string[];
  /** All the code in the link that the site did not ship. */
  passages: Passage[];
  /** A listing or a variant has changed, or gone, since the link was made. */
  outdated: boolean;
}

export function contentsOf(link: Link, { files, listings }: Project): Contents {
  if (!link.entry.endsWith('/index.ts') || !files[link.entry]) throw new LinkError('elsewhere');

  const passages = new Map<string, Passage>();
  function add(id: string, text: string, earlier: boolean): void {
    const key = `${listings[id]?.region ?? id}\n${text}`;
    if (!passages.has(key)) passages.set(key, { id, text, shipped: listings[id]?.text, earlier });
  }

  const drafts: Contents['drafts'] = {};
  for (const [id, { text }] of Object.entries(link.drafts)) {
    add(id, text, false);
    if (listings[id]) drafts[id] = { text, base: listings[id].hash };
  }
  for (const [region, text] of link.parts.flatMap(({ code }) => Object.entries(code))) {
    if (typeof text === 'string') add(region, text, true);
  }

  const shipped = new Set(Object.values(listings).map(({ variant }) => variant));
  const variants = [...new Set(link.variants)].filter((variant) => shipped.has(variant));
  const outdated =
    link.variants.some((variant) => !shipped.has(variant)) ||
    Object.entries(link.drafts).some(([id, { base }]) => listings[id]?.hash !== base);
  return { drafts, variants, passages: [...passages.values()], outdated };
}
