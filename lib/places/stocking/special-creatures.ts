// A special monster is one of a kind.
import type { Group } from '@/lib/prep/records/group';
import type { Site } from '../site';

export function specialCreatureIds(site: Site): Set<string> {
  const specials = site.groups.filter(({ isSpecial }) => isSpecial);
  return new Set(specials.flatMap(({ members }) => members.map(({ creatureId }) => creatureId)));
}

/** Of these previewed rooms, those that were given a creature before it was made special. */
export function doublingSpecials<Rolled extends { group: Group | null }>(
  site: Site,
  preview: readonly Rolled[],
): Rolled[] {
  const barred = specialCreatureIds(site);
  return preview.filter(
    ({ group }) => !group?.isSpecial && group?.members.some((line) => barred.has(line.creatureId)),
  );
}
