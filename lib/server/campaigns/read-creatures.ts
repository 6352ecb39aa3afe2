import type { CreatureList } from '@/lib/formats/creature-list';
import { ruleSetOf } from '@/lib/rulesets/registry';
import type { Campaign } from '../database/database';
import { RequestError } from '../http';
import { libraryOf } from '../library';

export function listCreatures(campaign: Campaign): CreatureList {
  const { creatures, conditions, attribution } = libraryOf(campaign.ruleSet);
  const rules = ruleSetOf(campaign);
  return { creatures: creatures.map(rules.describeCreature), conditions, attribution };
}

export function readCreature(campaign: Campaign, id: string): unknown {
  const block = libraryOf(campaign.ruleSet).creature(id);
  if (!block) throw new RequestError(404, 'The bestiary has no such creature.');
  return block;
}
