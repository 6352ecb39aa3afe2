import * as z from 'zod';
import { now } from '../clock';
import { transaction, type Gm, type Transaction } from '../database/database';
import { newId } from '../entropy';
import { RequestError } from '../http/request-error';
import { gmNameSchema, nameKey, newPasswordSchema } from './credentials';
import { findInvite, hasAnyGm, type OpenInvite } from './invites';
import { hashPassword } from './password-hash';

/** Prisma's code for a row that breaks a unique index. */
const NOT_UNIQUE = 'P2002';

export const newGmSchema = z.object({
  token: z.string(),
  name: gmNameSchema,
  password: newPasswordSchema,
});

function alreadyUsed(): RequestError {
  return new RequestError(404, 'This link has been used already, or has expired.');
}

/** Of two people who race for it, only one deletes anything. The first GM spends every first link. */
async function spendInvite(tx: Transaction, { tokenHash, forFirstGm }: OpenInvite): Promise<void> {
  const where = forFirstGm ? { forFirstGm } : { tokenHash };
  const { count } = await tx.invite.deleteMany({ where });
  if (count === 0 || (forFirstGm && (await hasAnyGm(tx)))) throw alreadyUsed();
}

/** Spends an invitation on a new GM. A refusal leaves the invitation unspent. */
export async function createGm({
  token,
  name,
  password,
}: z.infer<typeof newGmSchema>): Promise<Gm> {
  // It comes first, so that a stranger cannot make the server hash passwords for nothing.
  const invite = await findInvite(token);
  if (!invite) throw alreadyUsed();
  const data = {
    id: newId(),
    name,
    nameKey: nameKey(name),
    passwordHash: await hashPassword(password),
    canInvite: invite.forFirstGm,
    createdAt: new Date(now()),
  };

  try {
    return await transaction(async (tx) => {
      await spendInvite(tx, invite);
      return tx.gm.create({ data });
    });
  } catch (error) {
    if ((error as { code?: string }).code !== NOT_UNIQUE) throw error;
    throw new RequestError(409, `A GM here is already called ${name}. Choose another name.`);
  }
}
