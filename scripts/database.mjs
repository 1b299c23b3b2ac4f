import { install } from './support/prepare.mjs';
import { run, TSX } from './support/run.mjs';

install();
run('node', [TSX, 'scripts/database.ts', ...process.argv.slice(2)]);
