import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useTestDatabase } from '../testing';
import { afterCommit, db, plainSql, transaction } from './database';

useTestDatabase();

const invite = (tokenHash: string) => ({
  data: { tokenHash, forFirstGm: false, expiresAt: new Date() },
});
const count = (tokenHash: string) => db().invite.count({ where: { tokenHash } });

test("a write made during someone else's transaction outlives its rollback", async () => {
  let bystander;
  const doomed = transaction(async (tx) => {
    await tx.invite.create(invite('doomed'));
    bystander = db().invite.create(invite('bystander')).then();
    await pause(50);
    throw new Error('changed my mind');
  });

  await expect(doomed).rejects.toThrow('changed my mind');
  await bystander;
  expect(await count('doomed')).toBe(0);
  expect(await count('bystander')).toBe(1);
});

test('what waits for a commit runs after it, and never after a rollback', async () => {
  const heard = [];
  await transaction(async (tx) => {
    afterCommit(tx, () => heard.push('committed'));
    await tx.invite.create(invite('kept'));
    heard.push('written');
  });
  const doomed = transaction(async (tx) => {
    afterCommit(tx, () => heard.push('rolled back'));
    await tx.invite.create(invite('kept'));
  });

  await expect(doomed).rejects.toMatchObject({ code: 'P2002' });
  expect(heard).toEqual(['written', 'committed']);
});

const inviteInSql = (tx, tokenHash: string, expiresAt = new Date()) => plainSql(tx)`
  INSERT INTO "Invite" ("tokenHash", "forFirstGm", "expiresAt")
  VALUES (${tokenHash}, ${false}, ${expiresAt})`;
const findInSql = (tx, tokenHash: string) =>
  plainSql(tx)`SELECT "tokenHash" FROM "Invite" WHERE "tokenHash" = ${tokenHash}`;

test('plain SQL belongs to its transaction, and is hidden from others until that commits', async () => {
  let seenInside;
  let seenOutside;
  const doomed = transaction(async (tx) => {
    await inviteInSql(tx, 'plain');
    seenInside = await findInSql(tx, 'plain');
    seenOutside = findInSql(db(), 'plain');
    await pause(50);
    throw new Error('changed my mind');
  });

  await expect(doomed).rejects.toThrow('changed my mind');
  expect(seenInside).toEqual([{ tokenHash: 'plain' }]);
  expect(await seenOutside).toEqual([]);
  expect(await count('plain')).toBe(0);
});

test('plain SQL for a transaction that has ended is refused, and joins no later one', async () => {
  const ended = await transaction(async (tx) => ({ tx }));
  await transaction(async () => {
    await expect(inviteInSql(ended.tx, 'straggler')).rejects.toThrow();
  });

  expect(await count('straggler')).toBe(0);
});

test('a date written in plain SQL is the one that Prisma looks for', async () => {
  const expiresAt = new Date('2031-03-04T05:06:07.089Z');
  await transaction((tx) => inviteInSql(tx, 'dated', expiresAt));

  const found = await db().invite.findMany({ where: { expiresAt } });
  expect(found).toMatchObject([{ tokenHash: 'dated', expiresAt }]);
});
