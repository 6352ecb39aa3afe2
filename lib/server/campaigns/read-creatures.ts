import type { CreatureList } from '@/lib/formats/creature-list';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { ruleSetOf } from '@/lib/rulesets/registry';
import type { Campaign } from '../database/database';
import { RequestError } from '../http';
import { libraryOf } from '../library';
import { campaignInfo } from './campaign-info';

function tailored(campaign: CampaignInfo, block: unknown): unknown {
  return ruleSetOf(campaign).tailor?.(block, campaign.settings.rules) ?? block;
}

export function findCreature(campaign: CampaignInfo, id: string): unknown {
  const block = libraryOf(campaign.ruleSet).creature(id);
  return block && tailored(campaign, block);
}

export function listCreatures(campaign: Campaign): CreatureList {
  const { creatures, conditions, attribution } = libraryOf(campaign.ruleSet);
  const info = campaignInfo(campaign);
  const { describeCreature } = ruleSetOf(campaign);
  const summaries = creatures.map((block) => describeCreature(tailored(info, block)));
  return { creatures: summaries, conditions, attribution };
}

export function readCreature(campaign: Campaign, id: string): unknown {
  const block = findCreature(campaignInfo(campaign), id);
  if (!block) throw new RequestError(404, 'The bestiary has no such creature.');
  return block;
}
