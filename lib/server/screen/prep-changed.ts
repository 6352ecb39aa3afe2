import { db } from '../database/database';
import { updateScreen } from './update-screen';

/** Call after a prep save commits: what was saved may be on the players' screen. */
export async function prepChanged(campaignId: string): Promise<void> {
  const campaign = await db().campaign.findUnique({ where: { id: campaignId } });
  if (campaign) await updateScreen(campaign);
}
