import { customAlphabet } from 'nanoid';
import { AttemptLimit } from '../accounts/attempt-limit';
import { now } from '../clock';
import { db, transaction } from '../database/database';
import { RequestError } from '../http';
import { screenPath } from './screen-link';

/** Letters alone, so a remote never changes keyboard. None looks like another or spells a word. */
const newCode = customAlphabet('BCDFGHJKMNPRSTWXZ', 6);

const CODE_LIFE_MS = 10 * 60_000;

const device = new AttemptLimit('device-codes', 10, 'codes');
/** Keeps a guesser with many addresses to the same long odds. */
const everyone = new AttemptLimit('all-codes', 300, 'codes');

/** Replaces the campaign's earlier code, if it had one. */
export function issueCode(campaignId: string): Promise<void> {
  return transaction(async (tx) => {
    let code = newCode();
    while (await tx.screen.count({ where: { code } })) code = newCode();
    const codeExpiresAt = new Date(now() + CODE_LIFE_MS);
    await tx.screen.update({ where: { campaignId }, data: { code, codeExpiresAt } });
  });
}

/** The path of the screen that a code opens. It works for any number of devices until it expires. */
export async function redeemCode(typed: string, address: string): Promise<string> {
  await device.spend(address);
  await everyone.spend('everyone');

  const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
  const screen = await db().screen.findUnique({
    where: { code, codeExpiresAt: { gt: new Date(now()) } },
    select: { token: true },
  });
  if (!screen) {
    throw new RequestError(404, 'That code is wrong or has expired. Ask your GM for a new one.');
  }
  await device.refund(address);
  await everyone.refund('everyone');
  return screenPath(screen.token);
}
