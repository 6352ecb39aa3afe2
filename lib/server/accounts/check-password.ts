import { db, type Gm } from '../database/database';
import { AttemptLimit } from './attempt-limit';
import { nameKey } from './credentials';
import { passwordMatches } from './password-hash';

interface Attempt {
  name: string;
  password: string;
  /** The device that it came from. */
  address: string;
}

// Both count by device, so a stranger's guesses never lock the GM's own laptop out.
const oneName = new AttemptLimit('one-name', 8, 'passwords');
const anyName = new AttemptLimit('any-name', 40, 'passwords');

/** The GM with this name and password, or null. */
export async function checkPassword({ name, password, address }: Attempt): Promise<Gm | null> {
  const deviceAndName = `${address} ${nameKey(name)}`;
  // Counted before the slow hash, or a burst of guesses would all get through.
  await anyName.spend(address);
  await oneName.spend(deviceAndName);

  const gm = await db().gm.findUnique({ where: { nameKey: nameKey(name) } });
  if (!(await passwordMatches(password, gm?.passwordHash))) return null;

  await oneName.forgive(deviceAndName);
  await anyName.refund(address);
  return gm;
}
