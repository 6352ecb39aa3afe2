import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inRoot } from '../set-up/paths.mjs';
import { npm, output } from './programs';

vi.setConfig({ testTimeout: 120_000 });

/** The real launcher and `prepare` under the real npm, round a build that takes no time. */
const CHECKOUT = {
  'package.json': JSON.stringify({
    name: 'tablewright',
    version: '1.0.0',
    type: 'module',
    bin: 'bin/tablewright.mjs',
    files: ['bin', 'dist'],
    scripts: { prepare: 'node scripts/package/prepare.mjs' },
  }),
  'lib/cli/main.ts': '',
  'scripts/set-up/child.mjs': 'export function runScript() {}',
  'scripts/set-up/index.mjs': `import fs from 'node:fs';
    export function prepareCommandLine() {}
    export function buildWebApp() {
      fs.mkdirSync('dist', { recursive: true });
      fs.writeFileSync('dist/main.js', 'export const main = () => console.log("built");');
    }`,
};

let scratch;
let checkout;
beforeEach(() => {
  scratch = mkdtempSync(path.join(tmpdir(), 'tablewright-test-'));
  checkout = path.join(scratch, 'checkout');
  for (const [name, text] of Object.entries(CHECKOUT)) {
    mkdirSync(path.dirname(path.join(checkout, name)), { recursive: true });
    writeFileSync(path.join(checkout, name), text);
  }
  for (const name of ['bin', 'scripts/package/prepare.mjs']) {
    cpSync(inRoot(name), path.join(checkout, name), { recursive: true });
  }
});
afterEach(() => rmSync(scratch, { recursive: true }));

const offline = (cwd, ...args) => npm(cwd, ...args, '--offline', '--cache', `${scratch}/cache`);
const installGlobally = (...args) =>
  offline(scratch, 'install', '--global', '--prefix', `${scratch}/prefix`, ...args);
const runInstalled = () => output(scratch, [`${scratch}/prefix/bin/tablewright`]);

async function gitUrl() {
  const git = ['git', '-c', 'user.name=Ada', '-c', 'user.email=ada@example.com'];
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'First']]) {
    await output(checkout, [...git, ...args]);
  }
  return `git+${pathToFileURL(checkout)}`;
}

test('npm install builds nothing, and npm pack does', async () => {
  await offline(checkout, 'install');
  expect(existsSync(path.join(checkout, 'dist'))).toBe(false);
  expect(await offline(checkout, 'pack', '--silent')).toBe('tablewright-1.0.0.tgz\n');
  expect(existsSync(path.join(checkout, 'dist'))).toBe(true);
});

test('a copy that was packed with no scripts says so', async () => {
  await offline(checkout, 'pack', '--ignore-scripts');
  await installGlobally(path.join(checkout, 'tablewright-1.0.0.tgz'));
  await expect(runInstalled()).rejects.toThrow('was never built');
});

test('a global install from git goes by way of npm pack, and says so', async () => {
  const url = await gitUrl();
  await expect(installGlobally(url)).rejects.toThrow('run "npm pack" on the URL');
  const tarball = (await offline(scratch, 'pack', '--silent', url)).trim();
  await installGlobally(path.join(scratch, tarball));
  expect(await runInstalled()).toBe('built\n');
});
