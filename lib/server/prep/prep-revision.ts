import type { Campaign, Transaction } from '../database/database';
import { RequestError } from '../http/request-error';
import { tellGm } from '../live/tell';

/** Locks the campaign's row until the transaction ends, and returns it as it then stands. */
export async function lockPrep(tx: Transaction, id: string): Promise<Campaign> {
  const data = { prepRevision: { increment: 0 } };
  const [campaign] = await tx.campaign.updateManyAndReturn({ where: { id }, data });
  if (!campaign) throw new RequestError(404, 'There is no such campaign.');
  return campaign;
}

/** Gives the new revision, and tells the GM's tabs of it. */
export async function raisePrepRevision(tx: Transaction, id: string): Promise<number> {
  const { prepRevision } = await tx.campaign.update({
    where: { id },
    data: { prepRevision: { increment: 1 } },
    select: { prepRevision: true },
  });
  await tellGm(tx, id, { type: 'prep', prepRevision });
  return prepRevision;
}
