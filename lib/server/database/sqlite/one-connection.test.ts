import { expect, test } from 'vitest';
import { useSqliteDatabase } from '../../testing';
import { db, transaction } from '../database';

useSqliteDatabase();

const invite = (tokenHash: string) => ({
  data: { tokenHash, forFirstGm: false, expiresAt: new Date() },
});

test('transactions take turns, so none reads a count that is about to change', async () => {
  const takeNextSeat = () =>
    transaction(async (tx) => {
      const taken = await tx.invite.count({ where: { tokenHash: { startsWith: 'seat' } } });
      await tx.invite.create(invite(`seat ${taken}`));
      return taken;
    });

  const seats = await Promise.all(Array.from({ length: 40 }, takeNextSeat));
  expect(new Set(seats).size).toBe(40);
});

test('the same connection, with its pragmas, serves before and after a transaction', async () => {
  // Only the connection that made a temporary table can see it.
  await db().$executeRaw`CREATE TEMP TABLE marker (id INTEGER)`;
  await transaction((tx) => tx.invite.create(invite('any')));

  expect(await db().$queryRaw`SELECT * FROM marker`).toEqual([]);
  expect(await db().$queryRaw`PRAGMA journal_mode`).toEqual([{ journal_mode: 'wal' }]);
  const [{ foreign_keys }] = await db().$queryRaw`PRAGMA foreign_keys`;
  const [{ synchronous }] = await db().$queryRaw`PRAGMA synchronous`;
  expect([Number(foreign_keys), Number(synchronous)]).toEqual([1, 2]);
});
