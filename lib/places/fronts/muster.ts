// Assets drawn from the groups that live in a section.
import { sumOf } from '@/lib/engine/numbers';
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
  return sumOf(members, ({ line, left }) => left ?? forecastCount(line, USUAL_PARTY).likely);
}

function headsIn(bands: readonly Resident[]): number {
  return sumOf(bands, (band) => Math.max(1, headsOf(band)));
}

/** It reads no stat block, so that it means the same under every rule set. */
function strengthOf(site: Site, section: Section, bands: readonly Resident[]): number {
  const level = site.levels.find(({ id }) => id === section.levelId);
  const depth = level ? depthOf(site, level) : 1;
  const bonus = bands.some(({ group }) => group.isSpecial) ? SPECIAL_BONUS : 0;
  return Math.min(depth + Math.floor(Math.log2(headsIn(bands))) + bonus, MAX_STRENGTH);
}

function livingIn(site: Site, section: Section, residents: readonly Resident[]): Resident[] {
  return residents.filter(
    ({ group, isWipedOut }) => !isWipedOut && site.room(group.roomId)?.sectionId === section.id,
  );
}

/** An asset stands for the groups of its name, and of the name that it was drawn under. */
function standsFor(asset: Asset, { group }: Resident, residents: readonly Resident[]): boolean {
  const drawnFrom = residents.find((each) => each.group.id === asset.id)?.group;
  return [asset, drawnFrom].some((each) => each && sameName(each.name, group.name));
}

/** The strength that an asset's groups would be drawn with now. Null if none is alive. */
export function strengthBehind(
  site: Site,
  section: Section,
  asset: Asset,
  residents: readonly Resident[],
): number | null {
  const bands = livingIn(site, section, residents).filter((resident) =>
    standsFor(asset, resident, residents),
  );
  return bands.length > 0 ? strengthOf(site, section, bands) : null;
}

/** Those that the section does not list yet, strongest first. Groups of one name make one asset. */
export function musterOf(site: Site, section: Section, residents: readonly Resident[]): Asset[] {
  const unlisted = livingIn(site, section, residents).filter(
    (resident) => !section.assets.some((asset) => standsFor(asset, resident, residents)),
  );
  return unlisted
    .flatMap((resident): Asset[] => {
      const { id, name } = resident.group;
      const bands = unlisted.filter(({ group }) => sameName(group.name, name));
      if (bands[0] !== resident) return [];
      const isAlone = headsIn(bands) === 1 && resident.members.length > 0;
      const strength = strengthOf(site, section, bands);
      return [{ id, name, type: isAlone ? 'creature' : 'force', strength }];
    })
    .sort((one, other) => other.strength - one.strength)
    .slice(0, MOST_ASSETS - section.assets.length);
}
