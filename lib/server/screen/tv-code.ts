import { customAlphabet } from 'nanoid';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { now } from '../clock';
import { db, transaction } from '../database/database';
import { RequestError } from '../http';
import { spendAttempt } from '../http/spend-attempt';
import { shared } from '../shared';
import { screenPath } from './screen-link';

/** Letters alone, so a remote never changes keyboard. None looks like another or spells a word. */
const newCode = customAlphabet('BCDFGHJKMNPRSTWXZ', 6);

const CODE_LIFE_MS = 10 * 60_000;
const WINDOW_SECONDS = 5 * 60;

/** The limit on all devices together keeps a guesser with many addresses to the same long odds. */
function limits(): Record<'device' | 'everyone', RateLimiterMemory> {
  return shared('code-attempts', () => ({
    device: new RateLimiterMemory({ points: 10, duration: WINDOW_SECONDS }),
    everyone: new RateLimiterMemory({ points: 300, duration: WINDOW_SECONDS }),
  }));
}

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
  const { device, everyone } = limits();
  await spendAttempt(device, address, 'codes');
  await spendAttempt(everyone, 'everyone', 'codes');

  const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
  const screen = await db().screen.findUnique({
    where: { code, codeExpiresAt: { gt: new Date(now()) } },
    select: { token: true },
  });
  if (!screen) {
    throw new RequestError(404, 'That code is wrong or has expired. Ask your GM for a new one.');
  }
  await device.reward(address);
  await everyone.reward('everyone');
  return screenPath(screen.token);
}
