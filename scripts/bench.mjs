import { provideBrowser } from './support/browser.mjs';
import { build, install } from './support/prepare.mjs';
import { run, TSX } from './support/run.mjs';

install();
install('bench');
await provideBrowser();
build();
run('node', [TSX, 'bench/main.ts', ...process.argv.slice(2)]);
