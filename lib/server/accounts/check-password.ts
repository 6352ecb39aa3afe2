import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { db, type Gm } from '../database/database';
import { RequestError } from '../http/request-error';
import { shared } from '../shared';
import { nameKey } from './credentials';
import { passwordMatches } from './password-hash';

const WINDOW_SECONDS = 5 * 60;

interface Attempt {
  name: string;
  password: string;
  /** The device that it came from. */
  address: string;
}

/** Both limits count by device, so a stranger's guesses never lock the GM's own laptop out. */
function limits(): Record<'oneName' | 'anyName', RateLimiterMemory> {
  return shared('password-attempts', () => ({
    oneName: new RateLimiterMemory({ points: 8, duration: WINDOW_SECONDS }),
    anyName: new RateLimiterMemory({ points: 40, duration: WINDOW_SECONDS }),
  }));
}

async function spendAttempt(limit: RateLimiterMemory, key: string): Promise<void> {
  await limit.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    const minutes = Math.ceil(msBeforeNext / 60_000);
    const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
    throw new RequestError(429, `Too many wrong passwords. Try again in ${wait}.`);
  });
}

/** The GM with this name and password, or null. */
export async function checkPassword({ name, password, address }: Attempt): Promise<Gm | null> {
  const { oneName, anyName } = limits();
  const deviceAndName = `${address} ${nameKey(name)}`;
  // Counted before the slow hash, or a burst of guesses would all get through.
  await spendAttempt(anyName, address);
  await spendAttempt(oneName, deviceAndName);

  const gm = await db().gm.findUnique({ where: { nameKey: nameKey(name) } });
  if (!(await passwordMatches(password, gm?.passwordHash))) return null;

  await oneName.delete(deviceAndName);
  await anyName.reward(address);
  return gm;
}
