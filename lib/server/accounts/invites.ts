import { createHash } from 'node:crypto';
import { now } from '../clock';
import { db, transaction, type Transaction } from '../database/database';
import { newToken } from '../entropy';
import { RequestError } from '../http/request-error';

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

export interface OpenInvite {
  tokenHash: string;
  forFirstGm: boolean;
}

/** Only the hash is kept, so a copy of the database invites nobody. */
function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

async function addInvite(tx: Transaction, forFirstGm: boolean): Promise<string> {
  const token = newToken();
  await tx.invite.deleteMany({ where: { expiresAt: { lte: new Date(now()) } } });
  await tx.invite.create({
    data: { tokenHash: hashToken(token), forFirstGm, expiresAt: new Date(now() + LIFETIME_MS) },
  });
  return token;
}

export async function hasAnyGm(tx: Transaction = db()): Promise<boolean> {
  return (await tx.gm.findFirst({ select: { id: true } })) !== null;
}

/**
 * A token that creates the first GM, or null once there is one. Earlier tokens hold until then,
 * since each of several processes prints its own.
 */
export async function inviteFirstGm(): Promise<string | null> {
  return (await hasAnyGm()) ? null : transaction((tx) => addInvite(tx, true));
}

export async function canInvite(gmId: string): Promise<boolean> {
  return (await db().gm.count({ where: { id: gmId, canInvite: true } })) > 0;
}

export async function inviteGm(hostId: string): Promise<string> {
  if (!(await canInvite(hostId))) {
    throw new RequestError(403, 'Only the GM who set this server up can invite others.');
  }
  return transaction((tx) => addInvite(tx, false));
}

export function findInvite(token: string, tx: Transaction = db()): Promise<OpenInvite | null> {
  return tx.invite.findUnique({
    where: { tokenHash: hashToken(token), expiresAt: { gt: new Date(now()) } },
  });
}
