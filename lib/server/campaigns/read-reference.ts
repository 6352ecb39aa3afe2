import { sameName } from '@/lib/engine/words';
import type { ReferenceEntry, ReferenceNames } from '@/lib/formats/search';
import type { Campaign } from '../database/database';
import { RequestError } from '../http';
import { libraryOf } from '../library';

/** One spell, condition or rule of the campaign's rule set. */
export function readReference(campaign: Campaign, kind: string, name: string): ReferenceEntry {
  const entry = libraryOf(campaign.ruleSet).reference.find(
    (each) => sameName(each.kind, kind) && sameName(each.name, name),
  );
  if (!entry) throw new RequestError(404, 'The rules have no entry of that kind and name.');
  return entry;
}

/** All that can be looked up, without its text. */
export function listReference(campaign: Campaign): ReferenceNames {
  const { reference } = libraryOf(campaign.ruleSet);
  return { entries: reference.map(({ kind, name }) => ({ kind, name })) };
}
