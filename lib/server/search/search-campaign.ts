import type { SearchHit } from '@/lib/formats/search';
import { ruleSetOf } from '@/lib/rulesets/registry';
import type { Campaign } from '../database/database';
import { prepIndex } from '../prep/prep-index';
import { searchLibrary } from './search-library';
import { searchPrep } from './search-prep';

const MOST_FROM_PREP = 12;
const MOST_FROM_LIBRARY = 10;

/** Names come before running text, and in each the GM's own words before the library's. */
export async function searchCampaign(campaign: Campaign, query: string): Promise<SearchHit[]> {
  const hits = [
    ...(await searchPrep(campaign.id, await prepIndex(campaign), query, MOST_FROM_PREP)),
    ...searchLibrary(ruleSetOf(campaign), query, MOST_FROM_LIBRARY),
  ];
  return [...hits.filter(({ excerpt }) => !excerpt), ...hits.filter(({ excerpt }) => excerpt)];
}
