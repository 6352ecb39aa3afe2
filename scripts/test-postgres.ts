// Runs the server's tests, and a fight across two processes, on a throwaway PostgreSQL server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Cluster } from './harness/cluster';
import { toolScript } from './set-up/child.mjs';
import { ROOT } from './set-up/paths.mjs';

/** It does not block, since the server's log must be read meanwhile. */
async function passes(title: string, args: string[], env: object = {}): Promise<boolean> {
  console.error(`\n== ${title}`);
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  const [status] = await once(child, 'close');
  return status === 0;
}

async function serverTestsPass(filters: string[]): Promise<boolean> {
  const cluster = await Cluster.create();
  try {
    const args = [toolScript('vitest'), 'run', ...filters];
    return await passes('Server tests', args, { TABLEWRIGHT_TEST_POSTGRES: cluster.url });
  } finally {
    await cluster.dispose();
  }
}

function browserTestsPass(): Promise<boolean> {
  const playwright = toolScript('@playwright/test', 'playwright');
  const config = ['--config', 'e2e/postgres/playwright.config.js'];
  return passes('Two processes', [playwright, 'test', ...config]);
}

const filters = process.argv.slice(2);
const isSound =
  (await serverTestsPass(filters)) && (filters.length > 0 || (await browserTestsPass()));
if (!isSound) process.exitCode = 1;
