import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { db } from '../database/database';
import { requestAs, signedIn, useTestDatabase } from '../testing';
import { findGm } from './authorise';
import { checkPassword } from './check-password';
import { createGm } from './create-gm';
import { findInvite, inviteFirstGm, inviteGm } from './invites';
import { hashPassword, passwordMatches } from './password-hash';
import { changePassword, resetPassword } from './set-password';

useTestDatabase();
beforeEach(() => db().gm.deleteMany());
afterEach(() => vi.useRealTimers());

const password = 'lantern and rope';
const firstGm = async () => createGm({ token: await inviteFirstGm(), name: 'Ada', password });

describe('invitations', () => {
  test('any first link makes the first GM, and none works after that', async () => {
    const older = await inviteFirstGm();
    const newer = await inviteFirstGm();
    expect(JSON.stringify(await db().invite.findMany())).not.toContain(newer);

    await createGm({ token: older, name: 'Ada', password });
    expect(await findInvite(newer)).toBeNull();
    expect(await inviteFirstGm()).toBeNull();
  });

  test('two first links used at once make one first GM', async () => {
    const tokens = [await inviteFirstGm(), await inviteFirstGm()];
    await Promise.allSettled(tokens.map((token) => createGm({ token, name: token, password })));
    expect(await db().gm.count()).toBe(1);
  });

  test('two people racing for one link make one account', async () => {
    const token = await inviteFirstGm();
    await Promise.allSettled(['Ada', 'Brin'].map((name) => createGm({ token, name, password })));
    expect(await db().gm.count()).toBe(1);
  });

  test('a taken name leaves the link unspent, and a guest cannot invite', async () => {
    const token = await inviteGm((await firstGm()).id);
    await expect(createGm({ token, name: 'ADA', password })).rejects.toMatchObject({ status: 409 });

    const guest = await createGm({ token, name: 'Brin', password });
    await expect(inviteGm(guest.id)).rejects.toMatchObject({ status: 403 });
  });

  test('a link lasts seven days', async () => {
    const day = 24 * 60 * 60 * 1000;
    const token = await inviteFirstGm();
    vi.setSystemTime(Date.now() + 6 * day);
    expect(await findInvite(token)).not.toBeNull();
    vi.setSystemTime(Date.now() + day);
    expect(await findInvite(token)).toBeNull();
  });
});

describe('passwords', () => {
  test('hashes are salted, and blind to how an accent is encoded', async () => {
    const hash = await hashPassword('caf\u00e9 au lait');
    expect(await hashPassword('caf\u00e9 au lait')).not.toBe(hash);
    expect(await passwordMatches('cafe\u0301 au lait', hash)).toBe(true);
    expect(await passwordMatches('cafe au lait', hash)).toBe(false);
    expect(await passwordMatches('', '')).toBe(false);
  });

  test("a stranger's burst of guesses locks out only the stranger, for a while", async () => {
    const { id } = await firstGm();
    const guess = { name: 'Ada', password: 'wrong', address: 'stranger' };
    const burst = await Promise.allSettled(Array.from({ length: 12 }, () => checkPassword(guess)));
    expect(burst.filter(({ status }) => status === 'fulfilled')).toHaveLength(8);

    await expect(checkPassword({ ...guess, password })).rejects.toThrow('again in 5 minutes');
    expect(await checkPassword({ name: 'Ada', password, address: 'laptop' })).toMatchObject({ id });
    vi.setSystemTime(Date.now() + 5 * 60 * 1000 + 1);
    expect(await checkPassword({ ...guess, password })).toMatchObject({ id });
  });

  test('a change needs the current password, and signs old logins out', async () => {
    const gm = await signedIn(await firstGm());
    const change = (current) => changePassword(gm, { current, password: 'new words' }, 'laptop');

    await expect(change('wrong')).rejects.toMatchObject({ status: 403 });
    expect(await findGm(requestAs(gm).headers)).not.toBeNull();
    await change(password);
    expect(await findGm(requestAs(gm).headers)).toBeNull();
  });

  test('a reset replaces the password, and an unknown name lists the known ones', async () => {
    const { id } = await firstGm();
    const attempt = { name: 'Ada', password: await resetPassword('ada'), address: 'laptop' };
    expect(await checkPassword(attempt)).toMatchObject({ id, loginEpoch: 1 });
    expect(await checkPassword({ ...attempt, password })).toBeNull();
    await expect(resetPassword('Brin')).rejects.toThrow('The GMs are: Ada.');
  });
});
