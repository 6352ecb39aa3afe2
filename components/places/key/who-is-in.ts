import { sumOf } from '@/lib/engine/numbers';
import type { Resident } from '@/lib/places/roster';

function withStrength({ group, members }: Resident): string {
  if (members.length === 0 || members.some(({ left }) => left === null)) return group.name;
  const left = sumOf(members, (each) => each.left ?? 0);
  return left === 1 ? group.name : `${group.name} (${left})`;
}

/** "Guards (4), Cook", by the id of each room that has anyone left in it. */
export function whoIsIn(residents: readonly Resident[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const resident of residents) {
    if (!resident.room || resident.isWipedOut) continue;
    const before = names.get(resident.room.id);
    const name = withStrength(resident);
    names.set(resident.room.id, before ? `${before}, ${name}` : name);
  }
  return names;
}
