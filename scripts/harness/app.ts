import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { endProcess } from './end-process';

/** The check of the package names an installed copy here, to play a night on it. */
export const LAUNCHER =
  process.env.TABLEWRIGHT_TEST_LAUNCHER ??
  fileURLToPath(new URL('../../bin/tablewright.mjs', import.meta.url));

export interface AppOptions {
  diceSeed?: string;
  /** A throwaway PostgreSQL database. Whatever `DATABASE_URL` the shell has is never used. */
  databaseUrl?: string;
  /** It is erased by `dispose`. */
  dataFolder?: string;
  flags?: string[];
}

/** The real launcher, on a free loopback port, with a data folder of its own. */
export class App {
  /** The server as a browser on the LAN would name it. */
  origin = '';
  /** The same server for `fetch` and `page.request`, which run in Node and know no mapped name. */
  loopbackOrigin = '';
  /** The one-time link that creates the first GM. */
  firstLink = '';
  /** All that the server has printed since it last started. */
  output = '';
  port = '0';
  readonly dataFolder: string;

  private server?: ChildProcess;

  constructor(private readonly options: AppOptions = {}) {
    this.dataFolder = options.dataFolder ?? mkdtempSync(path.join(tmpdir(), 'tablewright-app-'));
  }

  get processId(): number | undefined {
    return this.server?.pid;
  }

  async start(): Promise<void> {
    const flags = ['--port', this.port, '--host', '127.0.0.1', '--data', this.dataFolder];
    const args = [LAUNCHER, ...flags, ...(this.options.flags ?? [])];
    const server = spawn(process.execPath, args, { env: this.environment() });
    this.server = server;
    this.output = '';

    await new Promise<void>((resolve, reject) => {
      const hear = (chunk: Buffer): void => {
        this.output += chunk.toString();
        if (/Your data is in.*\n/.test(this.output)) resolve();
      };
      server.stdout.on('data', hear);
      server.stderr.on('data', hear);
      server.on('close', () => reject(new Error(`The server did not start:\n${this.output}`)));
    });

    this.port = this.output.match(/http:\/\/127\.0\.0\.1:(\d+)/)?.[1] ?? this.port;
    this.origin = `http://gm-laptop.local:${this.port}`;
    this.loopbackOrigin = `http://127.0.0.1:${this.port}`;
    const joinPath = this.output.match(/\/join\/\S+/)?.[0];
    this.firstLink = joinPath ? this.origin + joinPath : '';
  }

  /** Asks it to stop, and gives its exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null | undefined> {
    await endProcess(this.server, signal);
    return this.server?.exitCode;
  }

  /** Ends it with no warning, as a crash would. */
  async kill(): Promise<void> {
    await this.stop('SIGKILL');
  }

  /** Starts it again on the same port and data. */
  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Runs a subcommand on this server's data, and gives what it printed. */
  command(...args: string[]): string {
    const all = [LAUNCHER, ...args, '--data', this.dataFolder];
    return execFileSync(process.execPath, all, { encoding: 'utf8', env: this.environment() });
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataFolder, { recursive: true, force: true });
  }

  private environment(): NodeJS.ProcessEnv {
    const { diceSeed = '', databaseUrl = '' } = this.options;
    return { ...process.env, TABLEWRIGHT_DICE_SEED: diceSeed, DATABASE_URL: databaseUrl };
  }
}
