import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { installFromDebian, onPath } from '../set-up/debian.mjs';
import { endProcess, isRunning } from './end-process';
import { freePort } from './free-port';

const MANUAL = new URL('../../docs/hosting.md', import.meta.url);

/** The browser tests map this name to loopback. */
const HOST = 'gm-laptop.local';

const TEMPORARY_FOLDERS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

function ensureProgram(name: string): string {
  const places = [...onPath([name]), `/usr/sbin/${name}`];
  if (!places.some(existsSync)) installFromDebian(name);
  const program = places.find(existsSync);
  if (!program) throw new Error(`This needs ${name}. Install it, and put it on the PATH.`);
  return program;
}

/** The manual's nginx block with these swaps made, each of which must find something to swap. */
function fromManual(swaps: [string, string][]): string {
  const block = /```nginx\n([^`]+)```/.exec(readFileSync(MANUAL, 'utf8'))?.[1] ?? '';
  return swaps.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The manual's nginx block has no "${from}".`);
    return text.replaceAll(from, to);
  }, block);
}

/** nginx on loopback, configured as docs/hosting.md says, with a throwaway certificate. */
export class HttpsProxy {
  private readonly folder = mkdtempSync(path.join(tmpdir(), 'tablewright-nginx-'));
  private server?: ChildProcess;

  private constructor(
    readonly port: number,
    readonly plainPort: number,
  ) {}

  static async start(appPorts: string[]): Promise<HttpsProxy> {
    const proxy = new HttpsProxy(await freePort(), await freePort());
    try {
      proxy.makeCertificate();
      proxy.configure(appPorts);
      await proxy.run();
      return proxy;
    } catch (error) {
      await proxy.dispose();
      throw error;
    }
  }

  get origin(): string {
    return `https://${HOST}:${this.port}`;
  }

  get certificate(): string {
    return this.read('fullchain.pem');
  }

  /** All that nginx has logged. */
  get logs(): string {
    return ['tablewright.log', 'tablewright-errors.log', 'main.log'].map(this.read).join('\n');
  }

  async dispose(): Promise<void> {
    await endProcess(this.server, 'SIGTERM');
    rmSync(this.folder, { recursive: true, force: true });
  }

  private readonly file = (name: string): string => path.join(this.folder, name);

  private readonly read = (name: string): string => readFileSync(this.file(name), 'utf8');

  private makeCertificate(): void {
    const flags = [
      ...['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1'],
      ...['-subj', `/CN=${HOST}`, '-addext', `subjectAltName=DNS:${HOST}`],
      ...['-keyout', this.file('privkey.pem'), '-out', this.file('fullchain.pem')],
    ];
    execFileSync(ensureProgram('openssl'), flags, { stdio: 'pipe' });
  }

  private configure(appPorts: string[]): void {
    const site = fromManual([
      ['server 127.0.0.1:3000;', appPorts.map((port) => `server 127.0.0.1:${port};`).join('\n')],
      ['listen 80', `listen 127.0.0.1:${this.plainPort}`],
      ['listen 443', `listen 127.0.0.1:${this.port}`],
      // Not every machine has IPv6 on loopback.
      ['listen [::]:80', `listen unix:${this.file('80')}`],
      ['listen [::]:443', `listen unix:${this.file('443')}`],
      ['/etc/letsencrypt/live/club.example.org', this.folder],
      ['/var/log/nginx', this.folder],
      ['/var/www/html', this.file('www')],
      ['https://club.example.org', this.origin],
      ['club.example.org', HOST],
    ]);
    const lines = [
      'daemon off;',
      `pid ${this.file('pid')};`,
      `error_log ${this.file('main.log')};`,
      'events {}',
      'http {',
      `access_log ${this.file('main.log')};`,
      ...TEMPORARY_FOLDERS.map((name) => `${name}_temp_path ${this.file(name)};`),
      site,
      '}',
    ];
    writeFileSync(this.file('nginx.conf'), lines.join('\n'));
  }

  private async run(): Promise<void> {
    const flags = ['-p', this.folder, '-c', this.file('nginx.conf'), '-e', this.file('main.log')];
    this.server = spawn(ensureProgram('nginx'), flags, { stdio: 'ignore' });
    // It writes this file once its ports are open.
    while (!existsSync(this.file('pid'))) {
      if (!isRunning(this.server))
        throw new Error(`nginx did not start:\n${this.read('main.log')}`);
      await sleep(20);
    }
  }
}
