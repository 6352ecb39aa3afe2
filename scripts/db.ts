import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { migrate, shippedMigrations, type Migration } from '@/lib/server/database/migrate';
import { assetPath } from '@/lib/server/package-root';
import { sqlToMatchModel } from './database/schema-diff.mjs';

/** What the model has that these migrations do not make. */
async function missingAfter(migrations: Migration[]): Promise<string | null> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'tablewright-drift-'));
  try {
    const file = path.join(scratch, 'scratch.db');
    migrate(file, migrations);
    return await sqlToMatchModel(file);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function check(): Promise<void> {
  const missing = await missingAfter(shippedMigrations());
  if (missing === null) return console.log('The migrations match prisma/model.prisma.');
  console.error(`The migrations have drifted from prisma/model.prisma. They lack:\n\n${missing}`);
  process.exitCode = 1;
}

async function resetInitial(): Promise<void> {
  const folder = assetPath('prisma', 'sqlite', 'migrations', '0001_initial');
  const sql = await missingAfter([]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'migration.sql'), sql ?? '');
  console.log('Rewrote the initial migration. Databases made with the old one will not open.');
}

const action = process.argv[2];
if (action === 'check') await check();
else if (action === 'reset-initial') await resetInitial();
else {
  console.error('Usage: npm run db -- check | reset-initial');
  process.exitCode = 2;
}
