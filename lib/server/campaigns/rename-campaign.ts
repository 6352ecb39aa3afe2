import type { CampaignInfo } from '@/lib/prep/campaign';
import { db, type Campaign } from '../database/database';
import { publish } from '../live/bus';
import { updateScreen } from '../screen/update-screen';
import { campaignInfo } from './campaign-info';

export async function renameCampaign({ id }: Campaign, name: string): Promise<CampaignInfo> {
  const renamed = await db().campaign.update({ where: { id }, data: { name } });
  await updateScreen(renamed);
  publish('gm', id, { type: 'campaign' });
  return campaignInfo(renamed);
}
