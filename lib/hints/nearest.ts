/** How many letters must be added, dropped, changed or swapped with a neighbour. */
export function typosBetween(a: string, b: string): number {
  const rows: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    const row: number[] = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const changed = i && rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      row[j] = i ? Math.min(changed, rows[i - 1][j] + 1, row[j - 1] + 1) : j;
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.length][b.length];
}

/** The first of the candidates nearest to `word`, if it is near enough to have been meant. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let fewest = word.length < 2 ? 1 : word.length < 6 ? 2 : 3;
  let best: string | undefined;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= fewest) continue;
    const typos = typosBetween(word.toLowerCase(), candidate.toLowerCase());
    if (typos < fewest) [best, fewest] = [candidate, typos];
  }
  return best;
}
