import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

/** The folder of PostgreSQL's server programs, if they are installed. */
export function postgresPrograms(): string | undefined {
  if (process.platform === 'win32') return undefined;
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ];
  return folders.find((folder) =>
    ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))),
  );
}

/** A server in a temporary folder. It listens on a socket there, and on no port. */
export class ThrowawayPostgres {
  private readonly folder = mkdtempSync(join(tmpdir(), 'boucle-pg-'));
  // PostgreSQL refuses to run as root.
  private readonly user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  private readonly options = { ...this.user, cwd: this.folder, env: { LC_ALL: 'C' } as never };
  private server?: ChildProcess;
  private databases = 0;

  /** With `fsync` off, commits still outlast a crash of the server, which recovers much sooner. */
  constructor(
    private readonly programs: string,
    private readonly fsync: 'on' | 'off' = 'on',
  ) {
    if (this.user) chownSync(this.folder, NOBODY, NOBODY);
    const flags = ['-D', 'data', '-U', 'boucle', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
    execFileSync(join(programs, 'initdb'), flags, this.options);
  }

  async start(): Promise<void> {
    if (this.server) return;
    const flags = ['-D', 'data', '-k', this.folder, '-h', '', `--fsync=${this.fsync}`];
    const server = spawn(join(this.programs, 'postgres'), flags, this.options);
    this.server = server;
    let log = '';
    await new Promise<void>((resolve, reject) => {
      server.stderr.on('data', (text) => {
        if ((log = (log + text).slice(-2000)).includes('ready to accept connections')) resolve();
      });
      server.on('error', reject).on('exit', () => reject(new Error(`PostgreSQL ended: ${log}`)));
    });
  }

  /** Cuts every connection, as a crash would. */
  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
  }

  /** Makes an empty database, and gives its URL. */
  async createDatabase(): Promise<string> {
    const url = (name: string) => `postgres://boucle@localhost:5432/${name}?host=${this.folder}`;
    const name = `site_${(this.databases += 1)}`;
    const client = new pg.Client(url('postgres'));
    await client.connect();
    await client.query(`create database ${name}`).finally(() => client.end());
    return url(name);
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
