import { publicRecaps } from '@/lib/screen/public-recaps';
import type { RecapBook } from '@/lib/screen/public-view';
import { db } from '../database/database';
import { prepIndex } from '../prep/prep-index';
import { findScreen } from '../screen/find-screen';

/** All that a player link may read of the recaps. Null if the link opens nothing. */
export async function readRecaps(token: string): Promise<RecapBook | null> {
  const screen = await findScreen(token);
  const campaign = screen && (await db().campaign.findUnique({ where: { id: screen.campaignId } }));
  if (!campaign) return null;
  return { campaignName: campaign.name, recaps: publicRecaps(await prepIndex(campaign)) };
}
