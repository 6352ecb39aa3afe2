import type { CampaignInfo } from '@/lib/prep/campaign';
import { db } from '../database/database';
import { campaignInfo } from './campaign-info';
import { IS_WHOLE } from './unfinished';

/** Null for a campaign that is missing, and just the same for another GM's. */
export async function findCampaign(ownerId: string, id: string): Promise<CampaignInfo | null> {
  const campaign = await db().campaign.findUnique({ where: { id, ownerId, ...IS_WHOLE } });
  return campaign && campaignInfo(campaign);
}
