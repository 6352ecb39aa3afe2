import { RateLimiterMemory } from 'rate-limiter-flexible';
import { db, type Gm } from '../database/database';
import { spendAttempt } from '../http/spend-attempt';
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

/** The GM with this name and password, or null. */
export async function checkPassword({ name, password, address }: Attempt): Promise<Gm | null> {
  const { oneName, anyName } = limits();
  const deviceAndName = `${address} ${nameKey(name)}`;
  // Counted before the slow hash, or a burst of guesses would all get through.
  await spendAttempt(anyName, address, 'passwords');
  await spendAttempt(oneName, deviceAndName, 'passwords');

  const gm = await db().gm.findUnique({ where: { nameKey: nameKey(name) } });
  if (!(await passwordMatches(password, gm?.passwordHash))) return null;

  await oneName.delete(deviceAndName);
  await anyName.reward(address);
  return gm;
}
