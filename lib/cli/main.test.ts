import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { assetPath } from '@/lib/server/package-root';

const scratch = mkdtempSync(path.join(tmpdir(), 'tablewright-test-'));
const ON_LOOPBACK = ['--host', '127.0.0.1'];

/** Runs the real command, from a folder that is not the package's. */
function tablewright(...args) {
  const command = [assetPath('bin', 'tablewright.mjs'), ...args];
  return new Promise((resolve) => {
    execFile(process.execPath, command, { cwd: scratch }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

function expectOneLine(result, words) {
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  expect(result.stderr.trimEnd().split('\n')).toHaveLength(1);
}

// The first run may have set-up to do, and to report.
beforeAll(() => tablewright('--version'), 120_000);
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(['roll', 'bestiary', 'check', 'reset-password'])('%s has help', async (command) => {
  expect(await tablewright(command, '--help')).toEqual({
    status: 0,
    stdout: expect.stringContaining(`Usage: tablewright ${command}`),
    stderr: '',
  });
});

test.each([
  [['2d1', '+', '3'], 5],
  [['-1d1+4'], 3],
  [['4', '-', '1d1'], 3],
])('roll %j reaches the dice whole', async (words, total) => {
  const { stdout } = await tablewright('roll', ...words, '--times', '2', '--json');
  expect(JSON.parse(stdout)).toEqual({ totals: [total, total] });
});

test.each([
  [['rol'], 'There is no command "rol"'],
  [['--prot', '80'], "Unknown option '--prot'"],
  [['--port', '70000'], 'A port is a whole number up to 65535'],
  [['--data', ''], 'It cannot be empty'],
  [['roll'], "Missing required argument 'expression'"],
  [['roll', 'd6', '--tiems', '2'], "Unknown option '--tiems'"],
  [['check', 'nowhere.md'], 'nowhere.md: There is no such file or folder'],
  [['reset-password', 'Ada', '--data', 'nowhere'], 'There is no Tablewright data in'],
])('%j gets one clear line', async (args, words) => {
  expectOneLine(await tablewright(...args), words);
});

test.each([
  ['Rain falls. A gull cries. You wait.', 0],
  ['Rain falls.', 1],
])('check on a box of %j exits with %i', async (spoken, status) => {
  writeFileSync(path.join(scratch, 'box.md'), `> [!read-aloud]\n> ${spoken}\n`);
  const result = await tablewright('check', 'box.md', '--json');
  const finding = { rule: 'box-length', file: 'box.md', line: 1, message: expect.any(String) };
  expect(result.status).toBe(status);
  expect(JSON.parse(result.stdout)).toEqual({ findings: status === 0 ? [] : [finding] });
});

test('a port in use gets one clear line, and no data folder is made', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  await once(occupant, 'listening');
  const port = String(occupant.address().port);
  const result = await tablewright(...ON_LOOPBACK, '--port', port, '--data', 'unmade');
  occupant.close();

  expectOneLine(result, `Port ${port} is already in use`);
  expect(existsSync(path.join(scratch, 'unmade'))).toBe(false);
});

test.each(['notes.txt', 'notes.txt/data'])('%s cannot be the data folder', async (folder) => {
  writeFileSync(path.join(scratch, 'notes.txt'), '');
  const result = await tablewright(...ON_LOOPBACK, '--port', '0', '--data', folder);
  expectOneLine(result, 'Cannot write to the data folder');
});
