import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { beforeEach, expect, test, vi } from 'vitest';
import { freePort } from '@/scripts/harness/free-port';
import { db, postgresPool, transaction } from '../database/database';
import { connectToPostgres } from '../database/postgres/connect';
import { callRoute, TEST_POSTGRES, useTestDatabase } from '../testing';
import { publicRoute } from '.';

useTestDatabase();

let log;
beforeEach(() => void (log = vi.spyOn(console, 'error').mockImplementation(() => {})));

const AWAY = '503 The server cannot reach its database just now.';
const BUSY = "503 The server's database is too busy just now.";

async function answerTo(work) {
  const response = await callRoute(publicRoute({}, work), null);
  return `${response.status} ${(await response.json()).error}`;
}

test('a value that PostgreSQL cannot hold is refused, and not logged', async () => {
  const data = { name: randomBytes(4000).toString('hex'), value: '' };
  expect(await answerTo(() => db().serverValue.create({ data }))).toMatch(/^400 .* too long/);
  const where = { loginEpoch: 987_654_321_012 };
  expect(await answerTo(() => db().gm.count({ where }))).toMatch(/^400 .* too large/);
  expect(log.mock.calls.join()).not.toContain(where.loginEpoch);
});

test('a full disk says that nothing was saved', async () => {
  const raise = "DO $$ BEGIN RAISE EXCEPTION USING ERRCODE = 'disk_full'; END $$";
  expect(await answerTo(() => db().$executeRawUnsafe(raise))).toMatch(/^507 .* nothing was saved/);
});

test('a server that is down is 503, and its password is not logged', async () => {
  const password = randomBytes(8).toString('hex');
  const { client } = connectToPostgres(`postgresql://gm:${password}@127.0.0.1:${await freePort()}`);
  expect(await answerTo(() => client.gm.count())).toBe(AWAY);
  expect(log.mock.calls.join()).toContain('DatabaseNotReachable');
  expect(log.mock.calls.join()).not.toContain(password);
});

test.each([
  ['a query', (tx) => tx.gm.count()],
  ['the commit', () => undefined],
])('so is a connection that is lost before %s', async (_, next) => {
  const work = async (tx) => {
    const [{ id }] = await tx.$queryRaw`SELECT pg_backend_pid() AS id`;
    await postgresPool().query('SELECT pg_terminate_backend($1, 5000)', [id]);
    await next(tx);
  };
  expect(await answerTo(() => transaction(work))).toBe(AWAY);
});

test('waiting too long for a connection, or in a transaction, is 503', async () => {
  const pool = new pg.Pool({ connectionString: TEST_POSTGRES, max: 1 });
  const only = await pool.connect();
  pool.options.connectionTimeoutMillis = 20;
  expect(await answerTo(() => pool.query('SELECT 1'))).toBe(BUSY);
  only.release();
  await pool.end();

  const slow = (tx) => sleep(200).then(() => tx.gm.count());
  expect(await answerTo(() => db().$transaction(slow, { timeout: 20 }))).toBe(BUSY);

  const held = await Promise.all(
    Array.from({ length: postgresPool().options.max }, () => postgresPool().connect()),
  );
  expect(await answerTo(() => db().$transaction(slow, { maxWait: 20 }))).toBe(BUSY);
  for (const client of held) client.release();
});
