import { sumOf } from '@/lib/engine/numbers';
import { formatNumber } from '@/lib/engine/words';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { forecastCount } from '@/lib/prep/roster-count';
import type { Kit } from './kit';

/** A count that follows the party is not known until the fight, so it is reckoned for this many. */
const USUAL_PARTY = 4;

/** Null unless the rules work guarded treasure out from XP, and these guards are worth some. */
export function goldByGuards(
  kit: Kit,
  lines: readonly RosterLine[],
): { gold: number; working: string[] } | null {
  if (!kit.rules.guardedGold) return null;
  const guards = lines
    .map((line) => ({
      name: line.name || kit.creatureName(line.creatureId),
      count: forecastCount(line, USUAL_PARTY).likely,
      xp: kit.creatureXp(line.creatureId),
    }))
    .filter(({ count, xp }) => count * xp > 0);
  const total = sumOf(guards, ({ count, xp }) => count * xp);
  if (total === 0) return null;

  const { gold, working } = kit.rules.guardedGold(total, kit.ruleSettings, kit.dice);
  const sums = guards.map(({ name, count, xp }) => `${count} × ${name} at ${formatNumber(xp)} XP`);
  return {
    gold,
    working: [`Guards: ${sums.join(' + ')} = ${formatNumber(total)} XP`, `Treasure: ${working}`],
  };
}
