import { rewardTopic } from '@/lib/engine/history';
import { earlierRewards, type LeftReward } from '@/lib/prep/recap/left-over';
import { transaction, type Campaign } from '../database/database';
import { wholeHistory } from '../ledger/whole-history';
import { prepIndex } from '../prep/prep-index';
import { openTable } from '../table/open-table';

/** What earlier nights have yet to grant. It is found here, so a tab need not read all their pages. */
export async function readLeftRewards(
  campaign: Campaign,
  sessionId: string,
): Promise<LeftReward[]> {
  const prep = await prepIndex(campaign);
  const { state } = await transaction((tx) => openTable(tx, campaign.id));
  const granted = new Set((await wholeHistory(campaign.id, 'receipt')).map(({ source }) => source));
  return earlierRewards(prep, state.nights, sessionId).filter(
    ({ rewardId }) => !granted.has(rewardTopic(rewardId)),
  );
}
