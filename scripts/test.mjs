import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { generate, install } from './support/prepare.mjs';
import { run } from './support/run.mjs';

install();
generate();

// These leave a core idle, so they run beside the unit tests, and say what they found afterwards.
// The build rewrites types that the checker reads, so it comes last.
const STEPS = ['npx tsc', 'npm run lint', 'npm run build'];

/** @type {Promise<{ passed: boolean, output: string }>} */
const checks = new Promise((resolve) => {
  exec(STEPS.join(' && '), { maxBuffer: Infinity }, (error, output, errors) =>
    resolve({ passed: !error, output: output + errors }),
  );
});
const [unitStatus] = await once(
  spawn('npm run test:unit', { shell: true, stdio: 'inherit' }),
  'exit',
);
console.log('Types, lint and build…');
const { passed, output } = await checks;
console.log(output);
if (unitStatus !== 0 || !passed) process.exit(1);

// Games run in real time, so the browser has the machine to itself.
run('npm', ['run', 'test:e2e']);
