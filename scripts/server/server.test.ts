import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { readCommandLine } from './command-line.mjs';
import { prepareDataFolder } from './data-folder.mjs';
import { listen } from './listen.mjs';
import { readAddress } from './settings.mjs';

const ANY_PORT = { host: '127.0.0.1', port: 0 };
const folder = mkdtempSync(join(tmpdir(), 'boucle-server-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A server with one request under way, which it has not answered. */
async function busyServer() {
  const waiting: ServerResponse[] = [];
  const server = await listen(ANY_PORT, (_, response) => waiting.push(response));
  const url = `http://127.0.0.1:${server.port}`;
  const answer = fetch(url).then(
    (response) => response.text(),
    () => 'cut off',
  );
  await vi.waitUntil(() => waiting[0], { timeout: 20_000 });
  return { server, url, answer, response: waiting[0] };
}

test("the peer's address is the socket's, whatever the client says", async () => {
  const server = await listen(ANY_PORT, ({ headers }, reply) =>
    reply.end(headers['x-boucle-peer']),
  );
  const headers = { 'X-Boucle-Peer': '203.0.113.9', 'x-forwarded-for': '203.0.113.9' };
  const response = await fetch(`http://127.0.0.1:${server.port}`, { headers });
  expect(await response.text()).toBe('127.0.0.1');
  await server.close();
});

test('closing finishes what is under way, takes nothing new, and waits for no idle client', async () => {
  const { server, url, answer, response } = await busyServer();
  await once(
    connect(server.port, '127.0.0.1').on('error', () => {}),
    'connect',
  );
  const closed = server.close(2 ** 30);
  await expect(fetch(url)).rejects.toThrow();
  response.end('finished');
  expect(await answer).toBe('finished');
  await closed;
});

test('closing gives up on a request that never ends', async () => {
  const { server, answer } = await busyServer();
  await server.close(1);
  expect(await answer).toBe('cut off');
});

test('a port in use is named', async () => {
  const { port, close } = await listen(ANY_PORT, () => {});
  await expect(listen({ ...ANY_PORT, port }, () => {})).rejects.toThrow(`port ${port} is in use`);
  await close();
});

test('a flag comes before its variable, and stray spaces do not matter', () => {
  const env = { PORT: ' 8080\r', HOST: ' ::1 ' };
  expect(readAddress({}, {})).toEqual({ host: '127.0.0.1', port: 3000 });
  expect(readAddress({}, env)).toEqual({ host: '::1', port: 8080 });
  const { flags } = readCommandLine(['--port=81', '--host', '0.0.0.0']);
  expect(readAddress(flags, env)).toEqual({ host: '0.0.0.0', port: 81 });
});

test('the data folder is made, and left empty', () => {
  prepareDataFolder(join(folder, 'a', 'b'));
  expect(readdirSync(join(folder, 'a', 'b'))).toEqual([]);
});

test.for([
  ['--prot 80', "unknown option '--prot'"],
  ['--port', '--port <value>'],
  ['--port -1', '--port'],
  ['--port 65536', 'from 0 to 65535'],
  ['--port 80a', 'not "80a"'],
  ['--data-dir=', '--data-dir needs a value'],
  ['--replace', 'means nothing'],
  ['backup file --port 80', 'means nothing to backup'],
  ['sevre', 'unknown command "sevre"'],
  ['--data-dir file', 'cannot write to the data folder'],
  ['--data-dir file/data', 'cannot write to the data folder'],
  ['--data-dir node_modules/boucle/data', 'erased by the next install'],
])('boucle %s is refused in one line', ([args, cause]) => {
  writeFileSync(join(folder, 'file'), '');
  const command = [resolve('scripts/boucle.mjs'), ...args.split(' ')];
  const { status, stderr } = spawnSync(process.execPath, command, {
    cwd: folder,
    env: { NODE_ENV: 'test' },
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect(stderr).toMatch(/^boucle: .+\.\n$/);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
});
