import { isHostile, type Action } from '@/lib/rulesets/oddwater/action';
import type { House } from '@/lib/rulesets/oddwater/house';
import { isHarmful } from '@/lib/rulesets/oddwater/statuses';

/** Whether it is any good outside a fight: it heals, restores or cures, now or turn by turn. */
export function isRemedy(action: Action, house: House): boolean {
  const { effect, cures, status } = action;
  if (isHostile(action)) return false;
  const healsInTime =
    status !== null && !isHarmful(status.name) && house.statuses[status.name].dice !== '';
  return effect === 'heal' || effect === 'restore' || cures.length > 0 || healsInTime;
}
