import { creaturesIn, type Fight } from '@/lib/engine/state/fight';
import type { Resident } from '@/lib/places/roster';

export interface LiveResident extends Resident {
  /** It is a wave of its fight that has yet to come in. */
  isWaiting?: boolean;
}

/** Whether any of a group has come into the fight, as against waiting to. */
export function hasJoined(fight: Fight, groupId: string): boolean {
  return [...creaturesIn(fight), ...fight.clearedAway].some(
    ({ member }) => member?.groupId === groupId,
  );
}

/** The roster bears a fight's losses when it ends. Until then, this counts who is still standing. */
export function asItStands(resident: Resident, fights: readonly Fight[]): LiveResident {
  const { group, fightId } = resident;
  const fight = fights.find(({ id }) => id === fightId);
  if (!fight) return resident;
  if (!hasJoined(fight, group.id)) return { ...resident, isWaiting: true };

  const standing = creaturesIn(fight).filter(
    ({ member, standing }) => member?.groupId === group.id && standing === 'fighting',
  );
  const members = resident.members.map((each) => ({
    ...each,
    left: standing.filter(({ member }) => member?.lineId === each.line.id).length,
    // Those that it came in with are out of date, and the tracker has the new ones.
    wounds: [],
  }));
  return { ...resident, members };
}
