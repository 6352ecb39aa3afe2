import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { ensurePostgres } from '../set-up/postgres.mjs';
import { endProcess } from './end-process';
import { freePort } from './free-port';

/** PostgreSQL refuses to run as root. This is the id of `nobody`. */
const NOBODY = 65_534;
const RUN_AS = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

const READY = 'database system is ready to accept connections';

/** Makes an empty database on a server, and gives its address. */
export async function newDatabase(serverUrl: string): Promise<string> {
  const name = `trial_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(`/${name}`, serverUrl).href;
}

/** A throwaway PostgreSQL server on a free loopback port. It syncs its writes as a real one does. */
export class Cluster {
  private readonly programs: string = ensurePostgres();
  private readonly folder = mkdtempSync(path.join(tmpdir(), 'tablewright-postgres-'));
  private readonly data = path.join(this.folder, 'data');
  private readonly password = randomBytes(12).toString('hex');
  private server?: ChildProcess;

  private constructor(private readonly port: number) {}

  static async create(): Promise<Cluster> {
    const cluster = new Cluster(await freePort());
    cluster.initialise();
    await cluster.start();
    return cluster;
  }

  /** The address of its own database, from which others are made. */
  get url(): string {
    return `postgresql://tablewright:${this.password}@127.0.0.1:${this.port}/postgres`;
  }

  newDatabase(): Promise<string> {
    return newDatabase(this.url);
  }

  start(): Promise<void> {
    const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'lc_messages=C'];
    const flags = ['-D', this.data, '-p', `${this.port}`, ...settings.map((each) => `--${each}`)];
    const server = spawn(path.join(this.programs, 'postgres'), flags, {
      ...RUN_AS,
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.server = server;
    return new Promise((resolve, reject) => {
      let log = '';
      server.stderr.on('data', (chunk: Buffer) => {
        if (!log.includes(READY)) log += chunk.toString();
        if (log.includes(READY)) resolve();
      });
      server.on('error', reject);
      server.on('close', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    });
  }

  /** As an administrator would: it ends every connection, and closes its files in good order. */
  stop(): Promise<void> {
    return endProcess(this.server, 'SIGINT');
  }

  /** It quits at once with no checkpoint, and must recover from its log when it next starts. */
  crash(): Promise<void> {
    return endProcess(this.server, 'SIGQUIT');
  }

  async dispose(): Promise<void> {
    await this.crash();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** A language's collation, as most servers have, sorts text differently from SQLite. */
  private initialise(): void {
    const passwordFile = path.join(this.folder, 'password');
    writeFileSync(passwordFile, this.password);
    if (RUN_AS) for (const file of [this.folder, passwordFile]) chownSync(file, NOBODY, NOBODY);
    const flags = [
      ...['--pgdata', this.data, '--username', 'tablewright', '--pwfile', passwordFile],
      ...['--auth', 'scram-sha-256', '--encoding', 'UTF8', '--locale', 'C', '--no-sync'],
      ...['--locale-provider', 'icu', '--icu-locale', 'en'],
    ];
    execFileSync(path.join(this.programs, 'initdb'), flags, { ...RUN_AS, cwd: this.folder });
  }
}
