// Assets drawn from the groups that live in a section.
import { sameName } from '@/lib/engine/words';
import { MAX_STRENGTH, type Asset } from '@/lib/prep/records/front';
import type { Section } from '@/lib/prep/records/site';
import { forecastCount } from '@/lib/prep/roster-count';
import type { Resident } from '../roster';
import type { Site } from '../site';
import { depthOf } from '../stocking/budget';
import { MOST_ASSETS } from './assets';

/** For a count of dice, which no fight has settled yet. */
const USUAL_PARTY = 4;
const SPECIAL_BONUS = 3;

function headsOf({ members }: Resident): number {
  return members.reduce(
    (sum, { line, left }) => sum + (left ?? forecastCount(line, USUAL_PARTY).likely),
    0,
  );
}

/** It reads no stat block, so that it means the same under every rule set. */
function assetFrom(first: Resident, bands: Resident[], depth: number): Asset {
  const heads = bands.reduce((sum, band) => sum + Math.max(1, headsOf(band)), 0);
  const bonus = bands.some(({ group }) => group.isSpecial) ? SPECIAL_BONUS : 0;
  return {
    id: first.group.id,
    name: first.group.name,
    type: heads === 1 && first.members.length > 0 ? 'creature' : 'force',
    strength: Math.min(depth + Math.floor(Math.log2(heads)) + bonus, MAX_STRENGTH),
  };
}

/** Those that the section does not list yet, strongest first. Groups of one name make one asset. */
export function musterOf(site: Site, section: Section, residents: readonly Resident[]): Asset[] {
  const level = site.levels.find(({ id }) => id === section.levelId);
  const depth = level ? depthOf(site, level) : 1;
  const living = residents.filter(
    ({ group, isWipedOut }) => !isWipedOut && site.room(group.roomId)?.sectionId === section.id,
  );
  return living
    .flatMap((resident) => {
      const { name } = resident.group;
      const bands = living.filter(({ group }) => sameName(group.name, name));
      const isListed = section.assets.some(
        (asset) => sameName(asset.name, name) || bands.some(({ group }) => group.id === asset.id),
      );
      return bands[0] === resident && !isListed ? assetFrom(resident, bands, depth) : [];
    })
    .sort((one, other) => other.strength - one.strength)
    .slice(0, MOST_ASSETS - section.assets.length);
}
