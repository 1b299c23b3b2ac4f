import { spawn } from 'node:child_process';
import { generate, install } from './support/prepare.mjs';
import { addressFlags, NEXT } from './support/run.mjs';
import { watchLessons } from './support/watch.mjs';

install();
generate();
watchLessons();

const server = spawn(process.execPath, [NEXT, 'dev', ...addressFlags()], { stdio: 'inherit' });
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
  process.on(signal, () => server.kill(signal));
}
server.on('exit', (code) => process.exit(code ?? 0));
