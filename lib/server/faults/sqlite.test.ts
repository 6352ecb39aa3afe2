import Database from 'libsql';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { closeDatabase, db, transaction } from '../database/database';
import { databaseFile } from '../environment';
import { useSqliteDatabase } from '../testing';
import { GRANT, readyCampaign } from '../testing/campaign';
import { readAllRows } from './testing/rows';

useSqliteDatabase();

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined));
// The limit on the file's size belongs to the connection.
afterEach(closeDatabase);

const TOO_MUCH = 'x'.repeat(2_000_000);

/** SQLite raises a limit that is too low to the size that the file has now. */
function limitPages(count) {
  return db().$queryRawUnsafe(`PRAGMA max_page_count = ${count}`);
}

function keep(writer, name, value = '') {
  return writer.$executeRaw`INSERT INTO "ServerValue" VALUES (${name}, ${value})`;
}

function isKept(name) {
  return db().serverValue.count({ where: { name } }).then(Boolean);
}

test('a full database refuses a command whole, is still read, and takes it once it has room', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  await limitPages(1);

  let refusals = 0;
  for (let coin = 1; coin <= 20; coin++) {
    const before = await readAllRows();
    const envelope = tab.envelope({ type: 'ledger.gain', name: 'Loot', prize: { coin } });
    const { status } = await tab.post(envelope);
    if (status !== 200) {
      refusals += 1;
      expect(status).toBeGreaterThanOrEqual(500);
      expect(await readAllRows()).toEqual(before);
      expect((await tab.reload()).revision).toBe(envelope.revision);
      await limitPages(1_000_000);
    }
    await tab.deliver(envelope);
    await limitPages(1);
  }
  expect(refusals).toBeGreaterThan(2);
  expect((await tab.restart()).purse).toBe((20 * 21) / 2);
});

test('a lone write that does not fit is never reported as done', async () => {
  await limitPages(1);
  const data = { name: 'lone', value: TOO_MUCH };
  await expect(db().serverValue.create({ data })).rejects.toThrow(/full/);
  expect(await isKept('lone')).toBe(false);
});

test('once SQLite has rolled a transaction back by itself, no more of it is written', async () => {
  await limitPages(1);
  const work = transaction(async (tx) => {
    await keep(tx, 'first');
    await Promise.allSettled([keep(tx, 'large', TOO_MUCH), keep(tx, 'queued')]);
  });
  await expect(work).rejects.toThrow(/full/);
  expect([await isKept('first'), await isKept('queued')]).toEqual([false, false]);

  await transaction((tx) => keep(tx, 'next'));
  expect(await isKept('next')).toBe(true);
});

test('writes that are still queued when their transaction is given up are not made', async () => {
  let writes = [];
  const work = transaction(async (tx) => {
    writes = Array.from({ length: 50 }, (_, place) => keep(tx, `late ${place}`).catch(() => 0));
    await writes[0];
    throw new Error('Given up');
  });
  await expect(work).rejects.toThrow('Given up');
  await Promise.all(writes);
  expect(await db().serverValue.count({ where: { name: { startsWith: 'late' } } })).toBe(0);
});

test.each([
  ['a command', (tab) => tab.post(tab.envelope(GRANT)).then(({ ok }) => ok)],
  ['a lone write', () => keep(db(), 'locked out').catch(() => false)],
])('play goes on after another program has locked %s out', async (_, write) => {
  const tab = await readyCampaign();
  await db().$queryRawUnsafe('PRAGMA busy_timeout = 1');
  const other = new Database(databaseFile());
  onTestFinished(() => other.close());
  other.exec('BEGIN IMMEDIATE');
  expect(await write(tab)).toBe(false);
  other.exec('ROLLBACK');

  await tab.send(GRANT);
  await keep(db(), tab.id);
  const seen = other.prepare('SELECT name FROM "ServerValue" WHERE name = ?').all([tab.id]);
  expect(seen).toHaveLength(1);
});
