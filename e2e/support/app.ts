import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const LAUNCHER = fileURLToPath(new URL('../../bin/tablewright.mjs', import.meta.url));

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

  private readonly dataFolder = mkdtempSync(path.join(tmpdir(), 'tablewright-e2e-'));
  private port = '0';
  private server?: ChildProcess;

  constructor(private readonly diceSeed = '') {}

  async start() {
    const flags = ['--port', this.port, '--host', '127.0.0.1', '--data', this.dataFolder];
    const env = { ...process.env, TABLEWRIGHT_DICE_SEED: this.diceSeed };
    const server = spawn(process.execPath, [LAUNCHER, ...flags], { env });
    this.server = server;
    this.output = '';

    await new Promise<void>((resolve, reject) => {
      const hear = (chunk: Buffer) => {
        this.output += chunk;
        if (/Your data is in.*\n/.test(this.output)) resolve();
      };
      server.stdout.on('data', hear);
      server.stderr.on('data', hear);
      server.on('close', () => reject(new Error(`The server did not start:\n${this.output}`)));
    });

    this.port = this.output.match(/127\.0\.0\.1:(\d+)/)[1];
    this.origin = `http://gm-laptop.local:${this.port}`;
    this.loopbackOrigin = `http://127.0.0.1:${this.port}`;
    const joinPath = this.output.match(/\/join\/\S+/)?.[0];
    this.firstLink = joinPath ? this.origin + joinPath : '';
  }

  /** Asks it to stop, and gives its exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const { server } = this;
    if (server && server.exitCode === null && server.signalCode === null) {
      server.kill(signal);
      await once(server, 'close');
    }
    return server?.exitCode;
  }

  /** Ends it with no warning, as a crash would. */
  async kill() {
    await this.stop('SIGKILL');
  }

  /** Starts it again on the same port and data. */
  async restart() {
    await this.kill();
    await this.start();
  }

  /** Runs a subcommand on this server's data, and gives what it printed. */
  command(...args: string[]) {
    const all = [LAUNCHER, ...args, '--data', this.dataFolder];
    return execFileSync(process.execPath, all, { encoding: 'utf8' });
  }

  async dispose() {
    await this.kill();
    rmSync(this.dataFolder, { recursive: true, force: true });
  }
}
