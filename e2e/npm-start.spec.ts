import { spawn } from 'node:child_process';
import { expect, test } from '@playwright/test';

test('stopping npm start stops the server', async ({}, testInfo) => {
  const flags = ['--port', '0', '--host', '127.0.0.1', '--data', testInfo.outputPath('data')];
  const npm = spawn(process.execPath, [process.env.npm_execpath, 'start', '--', ...flags]);
  let output = '';
  npm.stdout.on('data', (chunk) => (output += chunk));

  const isUp = () =>
    fetch(`${output.match(/http:\S+/)?.[0]}/api/health`).then(
      (response) => response.ok,
      () => false,
    );
  try {
    await expect.poll(isUp, { timeout: 60_000 }).toBe(true);
  } finally {
    npm.kill('SIGTERM');
  }
  await expect.poll(isUp).toBe(false);
});
