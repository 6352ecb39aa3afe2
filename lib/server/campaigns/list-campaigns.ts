import type { CampaignList } from '@/lib/prep/campaign';
import { findRuleSet, RULE_SETS } from '@/lib/rulesets/registry';
import { db } from '../database/database';
import { listSamples } from './samples';
import { IS_WHOLE, sweepUnfinished } from './unfinished';

function ruleSetName(id: string): string {
  return findRuleSet(id)?.name ?? id;
}

export async function listCampaigns(ownerId: string): Promise<CampaignList> {
  await sweepUnfinished();
  const campaigns = await db().campaign.findMany({
    where: { ownerId, ...IS_WHOLE },
    orderBy: { createdAt: 'desc' },
    include: { _count: { select: { records: { where: { kind: 'session', deletedAt: null } } } } },
  });
  return {
    campaigns: campaigns.map(({ id, name, ruleSet, createdAt, _count }) => ({
      id,
      name,
      ruleSetName: ruleSetName(ruleSet),
      sessionCount: _count.records,
      createdAt: createdAt.getTime(),
    })),
    ruleSets: RULE_SETS.map(({ id, name }) => ({ id, name })),
    samples: listSamples().map(({ ruleSet, ...sample }) => ({
      ...sample,
      ruleSetName: ruleSetName(ruleSet),
    })),
  };
}
