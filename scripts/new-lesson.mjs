import { install } from './support/prepare.mjs';
import { run, TSX } from './support/run.mjs';

install();
run('node', [TSX, 'scripts/new-lesson/main.ts', ...process.argv.slice(2)]);
