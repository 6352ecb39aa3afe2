import type { RuleSet } from '@/lib/engine/rule-set';
import type { CampaignInfo } from '@/lib/prep/campaign';
import type { PrepIndex } from '@/lib/prep/records';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { campaignInfo } from '../campaigns/campaign-info';
import type { Campaign } from '../database/database';
import { prepSnapshot, type PrepSnapshot } from '../prep/prep-index';

/** What play reads and never writes. */
export interface Backdrop {
  campaign: CampaignInfo;
  rules: RuleSet;
  prep: PrepIndex;
  binned: PrepSnapshot['binned'];
}

/** Call it before the transaction, since it may have to query. */
export async function backdropOf(campaign: Campaign): Promise<Backdrop> {
  const { records, binned } = await prepSnapshot(campaign);
  return {
    campaign: campaignInfo(campaign),
    rules: ruleSetOf(campaign),
    prep: records,
    binned,
  };
}
