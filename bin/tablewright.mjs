#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { checkNode } from './check-node.mjs';

const has = (file) => existsSync(new URL(`../${file}`, import.meta.url));

try {
  checkNode();
  // A checkout builds what it lacks. An installed copy has no source, and came built.
  const setUp = has('lib/cli/main.ts') ? await import('../scripts/set-up/index.mjs') : undefined;
  await setUp?.prepareCommandLine();
  if (!has('dist/main.js')) {
    throw new Error(
      'This copy of Tablewright was never built. Pack or install it again without --ignore-scripts.',
    );
  }
  const { main } = await import('../dist/main.js');
  await main(process.argv.slice(2), { build: setUp?.buildWebApp });
} catch (error) {
  console.error(error.message.split('\n')[0]);
  process.exitCode = 2;
}
