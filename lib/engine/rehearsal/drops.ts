import type { Fight } from '../state/fight';
import { activeFight, type TableState } from '../state/table-state';
import type { Drop } from './state';

function isDown({ party }: TableState, heroId: string): boolean {
  return party.heroes.some(({ id, vitals }) => id === heroId && vitals.hp === 0);
}

/** A reaction has played the blow again, so the hero was never down, and nobody raised them. */
function wasSpared({ rewind }: Fight, heroId: string): boolean {
  return rewind?.touched.some(({ id, vitals }) => id === heroId && vitals.hp > 0) ?? false;
}

/** Follows every command, since a hero who is healed bears no mark of having dropped. */
export function dropsAfter(drops: Drop[], before: TableState, after: TableState): Drop[] {
  const fight = activeFight(after);
  if (!fight) return drops;
  let kept = before.fights.some(({ id }) => id === fight.id) ? drops : [];
  for (const { id: heroId } of after.party.heroes) {
    const [was, is] = [isDown(before, heroId), isDown(after, heroId)];
    if (is && !was) kept = [...kept, { heroId, round: fight.round }];
    if (was && !is && wasSpared(fight, heroId)) {
      const latest = kept.findLast((drop) => drop.heroId === heroId);
      kept = kept.filter((drop) => drop !== latest);
    }
  }
  return kept;
}
