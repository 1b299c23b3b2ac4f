import { Fault } from './fault';

interface NamedRegion {
  name: string;
  /** The region's first line, counted from 0, and the line after its last. */
  from: number;
  to: number;
  text: string;
}

/** Finds each `// #region name` … `// #endregion` block. `file` is for error messages. */
export function findRegions(source: string, file: string): NamedRegion[] {
  const lines = source.split('\n');
  const regions: NamedRegion[] = [];
  let open: { name: string; from: number } | null = null;

  for (const [index, line] of lines.entries()) {
    const [, marker, name] = /^\s*\/\/\s*#(region|endregion)\b\s*(\S*)/.exec(line) ?? [];
    const fail = (cause: string) => new Fault(file, index + 1, cause);
    if (marker === 'region') {
      if (open) throw fail(`region "${open.name}" is still open, and regions do not nest.`);
      if (!name) throw fail('this region needs a name.');
      open = { name, from: index + 1 };
    } else if (marker === 'endregion') {
      if (!open) throw fail('#endregion has no #region before it.');
      regions.push({ ...open, to: index, text: lines.slice(open.from, index).join('\n') });
      open = null;
    }
  }
  if (open) throw new Fault(file, open.from, `region "${open.name}" has no #endregion.`);
  return regions;
}
