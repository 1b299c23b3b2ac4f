import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/**
 * Runs a command that serves the site, for a test or a benchmark, and waits until it is ready.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptionsWithoutStdio} options
 */
export async function launch(command, args, options) {
  const server = spawn(command, args, options);
  let complaints = '';
  server.stderr.on('data', (text) => (complaints += text));
  // Under npx the server shares this output, which therefore closes only once it has ended too.
  const closed = once(server, 'close');

  /**
   * Gives all that the server wrote on standard error.
   * @param {NodeJS.Signals} [signal]
   */
  async function stop(signal) {
    server.kill(signal);
    await closed;
    return complaints;
  }

  let url;
  for await (const line of createInterface(server.stdout)) {
    if ((url = /ready at (\S+)/.exec(line)?.[1])) break;
  }
  server.stdout.resume();
  if (!url) throw new Error(`The server ended before it was ready: ${await stop()}`);
  return { url, stop };
}
