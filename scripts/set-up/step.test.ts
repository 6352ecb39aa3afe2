import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { isInstalled } from './install.mjs';
import { ensure } from './step.mjs';

let root;
beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'tablewright-test-'));
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => rmSync(root, { recursive: true }));

function write(file, text = '') {
  mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  writeFileSync(path.join(root, file), text);
}

async function didWork(build = () => write('out')) {
  const work = vi.fn(build);
  await ensure({ name: 'step', doing: 'Working', inputs: ['source'], output: 'out', work }, root);
  return work.mock.calls.length > 0;
}

test('a step runs again only when its inputs change or its output is gone', async () => {
  write('source/deep/a.ts', 'one');
  expect(await didWork()).toBe(true);
  write('source/a.test.ts');
  expect(await didWork()).toBe(false);
  write('source/deep/a.ts', 'two');
  expect(await didWork()).toBe(true);
  rmSync(path.join(root, 'out'));
  expect(await didWork()).toBe(true);
});

test('files that have long been left alone are still seen to change, and not when only touched', async () => {
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  const [source, lastYear] = [path.join(root, 'source'), new Date(2020, 0)];
  write('source', 'one');
  utimesSync(source, lastYear, lastYear);
  expect([await didWork(), await didWork()]).toEqual([true, false]);

  // As an archive is unpacked: the same size, and the same date. The pause outlasts a clock's tick.
  await sleep(30);
  write('source', 'two');
  utimesSync(source, lastYear, lastYear);
  expect(await didWork()).toBe(true);

  utimesSync(source, new Date(), new Date());
  expect(await didWork()).toBe(false);
});

test('a step that failed runs again, even after its inputs are put back', async () => {
  write('source', 'good');
  await didWork();
  write('source', 'bad');
  await expect(didWork(() => Promise.reject(new Error('half done')))).rejects.toThrow('half done');
  write('source', 'good');
  expect(await didWork()).toBe(true);
});

test('libraries are installed again only when they differ from the lock file', () => {
  const lock = (packages) => JSON.stringify({ packages });
  const otherPlatform = { version: '1', optional: true };
  write('package-lock.json', lock({ '': {}, zod: { version: '4' }, otherPlatform }));
  const installedWith = (packages) => {
    write('node_modules/.package-lock.json', lock(packages));
    return isInstalled(root);
  };

  expect(isInstalled(root)).toBe(false);
  expect(installedWith({})).toBe(false);
  expect(installedWith({ zod: { version: '3' } })).toBe(false);
  expect(installedWith({ zod: { version: '4' } })).toBe(true);
});
