import { transaction } from '../database/database';
import { tellScreens } from '../live/tell';
import { lockPrep } from '../prep/prep-revision';
import { forgetTable } from '../table/open-table';

export async function deleteCampaign(id: string): Promise<void> {
  await transaction(async (tx) => {
    // Left to itself the cascade could take the screen's row first, and deadlock with a command.
    await lockPrep(tx, id);
    await tx.gameTable.deleteMany({ where: { campaignId: id } });
    await tx.campaign.deleteMany({ where: { id } });
    await tellScreens(tx, id, { type: 'revoked' });
  });
  forgetTable(id);
}
