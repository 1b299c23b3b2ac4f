import type { Bench } from './bench';

export interface Row {
  measure: string;
  value: number;
  unit: string;
  /** A peer's figure in the same unit, from this run unless its name says otherwise. */
  baseline?: { name: string; value: number };
  target?: { atMost: number } | { atLeast: number };
  /** Why there is no figure. Such a row counts as a missed target. */
  failure?: string;
}

export type Suite = (bench: Bench) => Promise<Row[]>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

const figure = (value: number): string =>
  value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export function isMissed({ value, target, failure }: Row): boolean {
  if (failure !== undefined) return true;
  if (!target) return false;
  return !('atMost' in target ? value <= target.atMost : value >= target.atLeast);
}

function verdict(row: Row): string {
  const { target, failure } = row;
  if (failure !== undefined) return `MISSED: ${failure}`;
  if (!target) return '';
  const limit = 'atMost' in target ? `≤ ${figure(target.atMost)}` : `≥ ${figure(target.atLeast)}`;
  return `${limit}: ${isMissed(row) ? 'MISSED' : 'met'}`;
}

export function printRows(title: string, rows: Row[]): void {
  const table = [
    [title, 'figure', 'baseline', 'ratio', 'target'],
    ...rows.map((row) => [
      row.measure,
      row.failure === undefined ? `${figure(row.value)} ${row.unit}` : 'FAILED',
      row.baseline ? `${row.baseline.name} ${figure(row.baseline.value)}` : '',
      row.baseline?.value ? (row.value / row.baseline.value).toFixed(2) : '',
      verdict(row),
    ]),
  ];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  console.log();
  for (const row of table) {
    console.log(
      row
        .map((cell, i) => cell.padEnd(widths[i]))
        .join('   ')
        .trimEnd(),
    );
  }
}
