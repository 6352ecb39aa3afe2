import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { shippedMigrations, type Dialect } from '@/lib/server/database/migrations';
import { assetPath } from '@/lib/server/package-root';
import { missingAfter } from './database/missing-after';

const DIALECTS: Dialect[] = ['sqlite', 'postgres'];
const USAGE = 'Usage: npm run db -- check [sqlite|postgres] | new NAME | reset-initial';

function writeMigration(dialect: Dialect, name: string, sql: string): void {
  const folder = assetPath('prisma', dialect, 'migrations', name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'migration.sql'), sql);
  console.log(`Wrote prisma/${dialect}/migrations/${name}.`);
}

async function check(dialect: Dialect): Promise<void> {
  const missing = await missingAfter(dialect, shippedMigrations(dialect));
  if (missing === null) return console.log(`prisma/${dialect} matches prisma/model.prisma.`);
  console.error(`prisma/${dialect} has drifted from prisma/model.prisma. It lacks:\n\n${missing}`);
  process.exitCode = 1;
}

async function addMigration(dialect: Dialect, name: string): Promise<void> {
  const earlier = shippedMigrations(dialect);
  const missing = await missingAfter(dialect, earlier);
  if (missing === null) return console.log(`prisma/${dialect} needs no migration.`);
  writeMigration(dialect, `${String(earlier.length + 1).padStart(4, '0')}_${name}`, missing);
}

async function resetInitial(dialect: Dialect): Promise<void> {
  writeMigration(dialect, '0001_initial', (await missingAfter(dialect, [])) ?? '');
}

const [action, word] = process.argv.slice(2);
const chosen = DIALECTS.filter((dialect) => word === undefined || word === dialect);

if (action === 'check' && chosen.length > 0) {
  for (const dialect of chosen) await check(dialect);
} else if (action === 'new' && word && /^\w+$/.test(word)) {
  for (const dialect of DIALECTS) await addMigration(dialect, word);
} else if (action === 'reset-initial') {
  for (const dialect of DIALECTS) await resetInitial(dialect);
  console.log('Databases made with the old one will not open. Now run "npm run fixtures".');
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
