import { z } from 'zod';
import { now } from '../clock';
import { db, transaction, type Gm, type Transaction } from '../database/database';
import { newId } from '../entropy';
import { RequestError } from '../http/request-error';
import { gmNameSchema, nameKey, newPasswordSchema } from './credentials';
import { findInvite, type OpenInvite } from './invites';
import { hashPassword } from './password-hash';

export const newGmSchema = z.object({
  token: z.string(),
  name: gmNameSchema,
  password: newPasswordSchema,
});

async function requireInvite(token: string, tx: Transaction): Promise<OpenInvite> {
  const invite = await findInvite(token, tx);
  if (!invite) throw new RequestError(404, 'This link has been used already, or has expired.');
  return invite;
}

/** Spends an invitation on a new GM. A refusal leaves the invitation unspent. */
export async function createGm({
  token,
  name,
  password,
}: z.infer<typeof newGmSchema>): Promise<Gm> {
  // Checked twice, so that a stranger cannot make the server hash passwords for nothing.
  await requireInvite(token, db());
  const passwordHash = await hashPassword(password);

  return transaction(async (tx) => {
    const { tokenHash, forFirstGm } = await requireInvite(token, tx);
    if (await tx.gm.findUnique({ where: { nameKey: nameKey(name) } })) {
      throw new RequestError(409, `A GM here is already called ${name}. Choose another name.`);
    }
    await tx.invite.delete({ where: { tokenHash } });
    return tx.gm.create({
      data: {
        id: newId(),
        name,
        nameKey: nameKey(name),
        passwordHash,
        canInvite: forFirstGm,
        createdAt: new Date(now()),
      },
    });
  });
}
