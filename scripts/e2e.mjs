import { provideBrowser } from './support/browser.mjs';
import { build, install } from './support/prepare.mjs';
import { PLAYWRIGHT, run } from './support/run.mjs';

install();
await provideBrowser();
build();
run('node', [PLAYWRIGHT, 'test', ...process.argv.slice(2)]);
