// A level's treasure: what it holds, how that is shared among its sections, and what is left.
import { lookUp } from '@/lib/engine/fields';
import { sum } from '@/lib/engine/numbers';
import type { SiteState } from '@/lib/engine/state/site';
import { formatNumber } from '@/lib/engine/words';
import { worthOf, type Hoard } from '@/lib/prep/records/hoard';
import type { Level, Section } from '@/lib/prep/records/site';
import { hoardsOf } from '../contents';
import { cofferOf } from '../fronts/coffer';
import type { Site } from '../site';

export const GOLD_PER_TREASURE = 500;

/** All in gold pieces. */
export interface Budget {
  /** What it may place in all. */
  allowed: number;
  /** In hoards, whether taken or not. */
  placed: number;
  taken: number;
  /** Below 0 when the GM's own hoards pass the budget. */
  left: number;
}

export interface SectionBudget extends Budget {
  section: Section;
  /** Its part of the level's total, before anything was added or moved in play. */
  share: number;
}

export interface LevelBudget extends Budget {
  sections: SectionBudget[];
}

export function goldWords(gold: number): string {
  return `${formatNumber(gold)} gp`;
}

/** "8.75 Treasure". */
export function treasureWords(gold: number): string {
  const treasure = gold / GOLD_PER_TREASURE;
  return `${treasure.toLocaleString('en', { maximumFractionDigits: 2 })} Treasure`;
}

/** A level with no depth of its own is one deeper than the level above it. */
export function depthOf(site: Site, level: Level): number {
  const place = site.levels.findIndex(({ id }) => id === level.id);
  const above = site.levels.slice(0, Math.max(place, 0));
  return level.depth ?? above.reduce((depth, each) => each.depth ?? depth + 1, 0) + 1;
}

export function budgetDiceOf(site: Site, level: Level): string {
  return level.treasureDice || `10 * ${depthOf(site, level)}d6`;
}

/** The total may have been changed since its dice were rolled. */
export function isTotalRolled({ treasure, treasureWorking }: Level): boolean {
  return treasureWorking.endsWith(`= ${treasure}`);
}

/** The level at this depth. A total that the old depth's dice gave is left for the next roll. */
export function atDepth(level: Level, depth: number): Partial<Level> {
  const followsDepth = isTotalRolled(level) && level.treasureDice === '';
  return followsDepth ? { depth, treasure: null, treasureWorking: '' } : { depth };
}

/** Whole parts that add up to the total. The odd ones go to those that rounding cost most. */
export function splitByWeight(total: number, given: number[]): number[] {
  const weights = sum(given) === 0 ? given.map(() => 1) : given;
  const whole = sum(weights);
  const parts = weights.map((weight, place) => ({
    place,
    gold: Math.floor((total * weight) / whole),
    cut: (total * weight) % whole,
  }));
  const odd = total - sum(parts.map(({ gold }) => gold));
  const owed = parts.toSorted((one, other) => other.cut - one.cut).slice(0, odd);
  return parts.map((part) => part.gold + Number(owed.includes(part)));
}

/** `previewed` are hoards that are not in the site yet, and count as placed. */
export function budgetOf(
  site: Site,
  level: Level,
  state: SiteState,
  previewed: readonly Hoard[] = [],
): LevelBudget {
  const own = site.sectionsOn(level.id);
  const weights = own.map(({ weight }) => weight);
  const shares = splitByWeight((level.treasure ?? 0) * GOLD_PER_TREASURE, weights);
  const hoards = [...hoardsOf(site, state), ...previewed];
  const takenIds = new Set(state.hoardsTaken);

  const sections = own.map((section, place) => {
    const share = shares[place] ?? 0;
    const { added = 0, carriedOff = 0 } = state.sections.find(({ id }) => id === section.id) ?? {};
    const allowed = share + added + movedTo(state, section.id);
    const here = hoards.filter(({ roomId }) => site.room(roomId)?.sectionId === section.id);
    const placed = carriedOff + sum(here.map(worthOf));
    const taken = carriedOff + sum(here.filter(({ id }) => takenIds.has(id)).map(worthOf));
    return { section, share, allowed, placed, taken, left: allowed - placed };
  });
  const total = (figure: keyof Budget): number => sum(sections.map((each) => each[figure]));
  // A deleted section's share has gone to the others, though it may have parted with some of it.
  const debt = Math.max(0, -cofferOf(site, level.id, state));
  return {
    sections,
    allowed: total('allowed') - debt,
    placed: total('placed'),
    taken: total('taken'),
    left: total('left') - debt,
  };
}

/** What domain turns have brought a section or a level, or cost it. */
export function movedTo({ domain }: SiteState, holderId: string): number {
  return lookUp(domain.moved, holderId) ?? 0;
}
