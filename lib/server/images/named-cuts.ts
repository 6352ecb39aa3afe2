import { LRUCache } from 'lru-cache';
import type { Cut } from '@/lib/screen/map/cuts';
import { sharedCache } from '../one-per-process';
import { hashOf } from '../table/frozen-values';

const MOST_NAMED = 20_000;

/** Building a view names its cuts again, so one that has been forgotten is easily brought back. */
function named(): LRUCache<string, Cut> {
  return sharedCache('named-cuts', () => new LRUCache<string, Cut>({ max: MOST_NAMED }));
}

/** Players never learn the campaign's id, so they cannot test a guess at the rest against this. */
export function nameCut(campaignId: string, cut: Cut): string {
  const id = hashOf([campaignId, cut]);
  named().set(`${campaignId}/${id}`, cut);
  return id;
}

export function findCut(campaignId: string, id: string): Cut | undefined {
  return named().get(`${campaignId}/${id}`);
}
