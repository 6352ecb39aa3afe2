import pg from 'pg';
import { beforeEach, expect, test } from 'vitest';
import { newDatabase } from '@/scripts/harness/cluster';
import { freePort } from '@/scripts/harness/free-port';
import { TEST_POSTGRES } from '../../testing';
import { migratePostgres } from './migrate';

let url;
beforeEach(async () => {
  url = await newDatabase(TEST_POSTGRES);
});

async function query(sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function tables() {
  const rows = await query(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1",
  );
  return rows.map(({ tablename }) => tablename);
}

const first = { name: '1', sql: 'CREATE TABLE party (id INTEGER)' };
const second = { name: '2', sql: 'CREATE TABLE hero (id INTEGER)' };

test('processes that start together apply each migration once between them', async () => {
  const starts = Array.from({ length: 4 }, () => migratePostgres(url, [first, second]));
  expect((await Promise.all(starts)).flat()).toEqual(['1', '2']);
});

test.each([
  ['a newer database', [first], 'newer Tablewright'],
  ['an edited migration', [first, { ...second, sql: `${second.sql} ` }], 'different copy'],
  [
    'a migration that fails',
    [first, second, { name: '3', sql: 'DROP TABLE hero' }, { name: '4', sql: 'DROP TABLE nil' }],
    'nil',
  ],
])('%s stops the start and changes nothing', async (_, migrations, words) => {
  await migratePostgres(url, [first, second]);
  await expect(migratePostgres(url, migrations)).rejects.toThrow(words);
  expect(await tables()).toEqual(['_prisma_migrations', 'hero', 'party']);
});

test("another program's database is left alone", async () => {
  await query('CREATE TABLE invoices (id INTEGER)');
  await expect(migratePostgres(url)).rejects.toThrow("another program's tables");
  expect(await tables()).toEqual(['invoices']);
});

test('a failure to connect says why, and never quotes the password', async () => {
  const wrong = Object.assign(new URL(url), { password: 'hunter2' });
  const nowhere = Object.assign(new URL(wrong), { port: await freePort() });
  for (const [address, reason] of [
    [wrong.href, 'password authentication failed'],
    [nowhere.href, 'nothing answers there'],
    ['mysql://ada:hunter2@127.0.0.1/games', 'DATABASE_URL must look like'],
  ]) {
    const { message } = await migratePostgres(address).catch((error) => error);
    expect(message).toContain(reason);
    expect(message).not.toContain('hunter2');
  }
});
