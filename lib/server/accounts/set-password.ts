import * as z from 'zod';
import { db } from '../database/database';
import { newId } from '../entropy';
import { RequestError } from '../http/request-error';
import { checkPassword } from './check-password';
import { nameKey, newPasswordSchema } from './credentials';
import type { SignedInGm } from './login';
import { hashPassword } from './password-hash';

export const passwordChangeSchema = z.object({ current: z.string(), password: newPasswordSchema });

/** Signs out every login made with the old password. */
async function setPassword(id: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db().gm.update({ where: { id }, data: { passwordHash, loginEpoch: { increment: 1 } } });
}

export async function changePassword(
  gm: SignedInGm,
  change: z.infer<typeof passwordChangeSchema>,
  address: string,
): Promise<void> {
  if (!(await checkPassword({ name: gm.name, password: change.current, address }))) {
    throw new RequestError(403, 'That is not your current password.');
  }
  await setPassword(gm.id, change.password);
}

/** For whoever can reach the data folder. Returns the new, random password. */
export async function resetPassword(name: string): Promise<string> {
  const gms = await db().gm.findMany({ orderBy: { createdAt: 'asc' } });
  const gm = gms.find((candidate) => candidate.nameKey === nameKey(name));
  if (!gm) {
    const names = gms.map((known) => known.name).join(', ');
    const hint = names ? `The GMs are: ${names}.` : 'Start Tablewright to create the first.';
    throw new Error(`No GM is called "${name}". ${hint}`);
  }
  const password = Array.from({ length: 4 }, () => newId().slice(0, 4)).join('-');
  await setPassword(gm.id, password);
  return password;
}
