import Database from 'libsql';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { closeDatabase, db, transaction } from '../database/database';
import { databaseFile } from '../environment';
import { callRoute, useSqliteDatabase } from '../testing';
import { publicRoute } from '.';

useSqliteDatabase();
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(closeDatabase);

const FULL = [507, "The server's disk is full, so nothing was saved. Make some room on it."];
const BUSY = [503, "The server's database is too busy just now."];

async function answerTo(work) {
  const response = await callRoute(publicRoute({}, work), null);
  return [response.status, (await response.json()).error];
}

const write = (tx) => tx.serverValue.create({ data: { name: 'a', value: 'x'.repeat(1e6) } });

test('a full database says that nothing was saved', async () => {
  await db().$queryRawUnsafe('PRAGMA max_page_count = 1');
  expect(await answerTo(() => transaction(write))).toEqual(FULL);
  expect(await answerTo(() => write(db()))).toEqual(FULL);
});

test('so does a file that does not fit', async () => {
  const cause = Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  expect(await answerTo(() => Promise.reject(new Error('Outer.', { cause })))).toEqual(FULL);
});

test('a database that another program has locked is busy', async () => {
  await db().$queryRawUnsafe('PRAGMA busy_timeout = 1');
  const other = new Database(databaseFile());
  onTestFinished(() => other.close());
  other.exec('BEGIN IMMEDIATE');
  expect(await answerTo(() => transaction(write))).toEqual(BUSY);
  other.exec('ROLLBACK');
});

test('a bug is no reason to try again', async () => {
  const ended = await transaction(async (tx) => ({ tx }));
  expect((await answerTo(() => ended.tx.gm.count()))[0]).toBe(500);
});
