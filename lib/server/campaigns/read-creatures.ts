import { buildCreature } from '@/lib/engine/reskin/own-creature';
import type { CreatureList } from '@/lib/formats/creature-list';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { findRecord, type PrepIndex } from '@/lib/prep/records';
import { ruleSetOf } from '@/lib/rulesets/registry';
import type { Campaign } from '../database/database';
import { RequestError } from '../http';
import { libraryOf } from '../library';
import { prepIndex } from '../prep/prep-index';
import { campaignInfo } from './campaign-info';

function tailored(campaign: CampaignInfo, block: unknown): unknown {
  return ruleSetOf(campaign).tailor?.(block, campaign.settings.rules) ?? block;
}

function fromLibrary(campaign: CampaignInfo, id: string | null): unknown {
  const block = id === null ? undefined : libraryOf(campaign.ruleSet).creature(id);
  return block && tailored(campaign, block);
}

/** One of the campaign's own, or else the library's. */
export function findCreature(campaign: CampaignInfo, prep: PrepIndex, id: string): unknown {
  const own = findRecord(prep, 'creature', id);
  if (!own) return fromLibrary(campaign, id);
  const block = buildCreature(ruleSetOf(campaign), own, fromLibrary(campaign, own.baseId))?.block;
  // A reskin has the campaign's figures from its base. One from scratch has yet to be given them.
  return block && own.baseId === null ? tailored(campaign, block) : block;
}

/** The library's alone. The campaign's own are records, which the browser already holds. */
export function listCreatures(campaign: Campaign): CreatureList {
  const { creatures, conditions, attribution } = libraryOf(campaign.ruleSet);
  const info = campaignInfo(campaign);
  const { describeCreature } = ruleSetOf(campaign);
  const summaries = creatures.map((block) => describeCreature(tailored(info, block)));
  return { creatures: summaries, conditions, attribution };
}

export async function readCreature(campaign: Campaign, id: string): Promise<unknown> {
  const block = findCreature(campaignInfo(campaign), await prepIndex(campaign), id);
  if (!block) throw new RequestError(404, 'The bestiary has no such creature.');
  return block;
}
