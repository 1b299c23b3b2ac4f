import type { Edits } from '@/lib/editing/edits';

/** What one editor shows: a listing, or all the listings of a file with the markers between them. */
export interface Sheet {
  listings: string[];
  /** The fixed text after each listing but the last. */
  seams: string[];
}

export function readSheet({ listings, seams }: Sheet, edits: Edits): string {
  return listings.map((id, index) => edits.textOf(id) + (seams[index] ?? '')).join('');
}

/** Cuts `text` into its listings' texts. Gives `null` if a seam is missing. */
export function splitAtSeams(text: string, seams: string[]): string[] | null {
  const pieces: string[] = [];
  let from = 0;
  for (const seam of seams) {
    const at = text.indexOf(seam, from);
    if (at < 0) return null;
    pieces.push(text.slice(from, at));
    from = at + seam.length;
  }
  return [...pieces, text.slice(from)];
}

/** Saves the part of `text` that belongs to each listing as that listing's draft. */
export function writeSheet({ listings, seams }: Sheet, edits: Edits, text: string): void {
  splitAtSeams(text, seams)?.forEach((piece, index) => {
    if (piece !== edits.textOf(listings[index])) edits.edit(listings[index], piece);
  });
}

export function linesAbove(id: string, { listings, seams }: Sheet, edits: Edits): number {
  const above = { listings: listings.slice(0, listings.indexOf(id)), seams };
  return readSheet(above, edits).split('\n').length - 1;
}
