import type { CampaignInfo } from '@/lib/prep/campaign';
import { transaction, type Campaign } from '../database/database';
import { tellGm } from '../live/tell';
import { updateScreenIn } from '../screen/update-screen';
import { backdropOf } from '../table/backdrop';
import { campaignInfo } from './campaign-info';

export function renameCampaign({ id }: Campaign, name: string): Promise<CampaignInfo> {
  return transaction(async (tx) => {
    const renamed = await tx.campaign.update({ where: { id }, data: { name } });
    await updateScreenIn(tx, await backdropOf(renamed, tx));
    await tellGm(tx, id, { type: 'campaign' });
    return campaignInfo(renamed);
  });
}
