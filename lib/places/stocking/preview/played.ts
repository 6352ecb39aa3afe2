// What play has done to a level's contents.
import type { SiteState } from '@/lib/engine/state/site';
import { hoardsTouched } from '../../hoard-parts';
import type { Resident } from '../../roster';

export type Fate = Pick<Resident, 'group' | 'isWipedOut' | 'isReplaced'>;

/** The groups that are gone, the hoards that are taken and the traps that are spent. */
export function doneWith(state: SiteState, residents: readonly Fate[]): Set<string> {
  const gone = residents.filter(({ isWipedOut }) => isWipedOut).map(({ group }) => group.id);
  return new Set([...gone, ...hoardsTouched(state), ...state.trapsSpent]);
}

/** Without those whose rooms have been restocked since they fell. */
export function unreplaced<Thing extends { id: string }>(
  groups: readonly Thing[],
  residents: readonly Fate[],
): Thing[] {
  const replaced = residents.filter(({ isReplaced }) => isReplaced).map(({ group }) => group.id);
  return groups.filter(({ id }) => !replaced.includes(id));
}
