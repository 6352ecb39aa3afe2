import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useTestDatabase } from '../testing';
import { afterCommit, db, transaction } from './database';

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
