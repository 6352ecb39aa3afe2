import { db } from '../database/database';
import { publish } from '../live/bus';
import { forgetTable } from '../table/open-table';

export async function deleteCampaign(id: string): Promise<void> {
  await db().campaign.deleteMany({ where: { id } });
  forgetTable(id);
  publish('screen', id, { type: 'revoked' });
}
