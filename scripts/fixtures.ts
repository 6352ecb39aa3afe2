// Makes the fixtures of the present stored format. See docs/reference/stored-formats.md.
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sum } from '@/lib/engine/numbers';
import { FORMAT_VERSION } from '@/lib/formats/stored-json';
import { assetPath } from '@/lib/server/package-root';
import { whyKept } from './fixtures/refusal';
import { RELEASED_FORMAT } from './fixtures/released';
import { runTool, StepFailed } from './set-up/child.mjs';

const NAME = `format-${FORMAT_VERSION}`;

/** They are made elsewhere first, so that a failure leaves the old ones standing. */
function makeFixtures(): void {
  const fresh = mkdtempSync(path.join(tmpdir(), 'tablewright-fixtures-'));
  const folder = assetPath('fixtures', NAME);
  try {
    runTool('vitest', ['run', '--config', 'scripts/fixtures/vitest.config.js'], {
      label: 'Playing the samples',
      // A zip's dates are in local time.
      env: { TABLEWRIGHT_NEW_FIXTURES: fresh, TZ: 'UTC' },
    });
    rmSync(folder, { recursive: true, force: true });
    cpSync(fresh, folder, { recursive: true });
  } finally {
    rmSync(fresh, { recursive: true, force: true });
  }
  const sizes = readdirSync(folder).map((file) => statSync(path.join(folder, file)).size);
  const kilobytes = Math.round(sum(sizes) / 1000);
  console.log(`Wrote fixtures/${NAME}: ${sizes.length} files, ${kilobytes} kB.`);
}

try {
  if (process.argv.length > 2) throw new StepFailed('Usage: npm run fixtures');
  const refusal = whyKept(FORMAT_VERSION, RELEASED_FORMAT);
  if (refusal) throw new StepFailed(refusal);
  makeFixtures();
} catch (error) {
  if (!(error instanceof StepFailed)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
