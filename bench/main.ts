// Runs every file in suites/, or those named as arguments, against the production build.
// With --check, a missed target makes the command fail.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { openBench } from './support/bench';
import { isMissed, printRows, type Suite } from './support/rows';

const all = readdirSync('bench/suites').map((file) => file.replace(/\.ts$/, ''));
const { values: flags, positionals: asked } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${all.join(', ')}.`);
  process.exit(1);
}

const missed: string[] = [];
const bench = await openBench();
try {
  console.log(`Chromium ${bench.browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of asked.length > 0 ? asked : all) {
    const suite: Suite = (await import(`./suites/${name}.ts`)).default;
    const rows = await suite(bench);
    printRows(name, rows);
    missed.push(...rows.filter(isMissed).map(({ measure }) => `${name}: ${measure}`));
  }
} finally {
  await bench.close();
}

console.log(['', `Targets missed: ${missed.length}`, ...missed].join('\n'));
if (flags.check && missed.length > 0) process.exitCode = 1;
