import type { RuleSet } from '@/lib/engine/rule-set';
import type { CampaignInfo } from '@/lib/prep/campaign';
import type { PrepIndex } from '@/lib/prep/records';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { campaignInfo } from '../campaigns/campaign-info';
import type { Campaign, Transaction } from '../database/database';
import { prepSnapshot, type PrepSnapshot } from '../prep/prep-index';

const SOURCE_FIELDS = ['id', 'name', 'ruleSet', 'settings', 'prepRevision'] as const;

export type BackdropSource = Pick<Campaign, (typeof SOURCE_FIELDS)[number]>;

/** What play reads and never writes. */
export interface Backdrop {
  source: BackdropSource;
  campaign: CampaignInfo;
  rules: RuleSet;
  prep: PrepIndex;
  binned: PrepSnapshot['binned'];
}

/** It may have to query, so it is best called before the transaction. */
export async function backdropOf(
  campaign: BackdropSource,
  reader?: Transaction,
): Promise<Backdrop> {
  const { records, binned } = await prepSnapshot(campaign, reader);
  return {
    source: campaign,
    campaign: campaignInfo(campaign),
    rules: ruleSetOf(campaign),
    prep: records,
    binned,
  };
}

/**
 * The prep or the settings may have been saved while a request waited for the table's lock, and a
 * view built from the older ones would show again what the GM has just taken away.
 */
export async function backdropAsOf(
  tx: Transaction,
  backdrop: Backdrop,
  latest: BackdropSource,
): Promise<Backdrop> {
  const isCurrent = SOURCE_FIELDS.every((field) => backdrop.source[field] === latest[field]);
  return isCurrent ? backdrop : backdropOf(latest, tx);
}
