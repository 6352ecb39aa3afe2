#!/usr/bin/env node
import { existsSync } from 'node:fs';

const isCheckout = existsSync(new URL('../lib/cli/main.ts', import.meta.url));

try {
  const setUp = isCheckout ? await import('../scripts/set-up/index.mjs') : undefined;
  await setUp?.prepareCommandLine();
  const { main } = await import('../dist/main.js');
  await main(process.argv.slice(2), { build: setUp?.buildWebApp });
} catch (error) {
  console.error(error.message.split('\n')[0]);
  process.exitCode = 2;
}
