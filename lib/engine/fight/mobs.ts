import type { Actor } from '../actors';

/** What like creatures on one side have in common. A hero is like nobody. */
export function mobKeyOf({ combatant, id }: Actor): string {
  if (combatant?.kind !== 'creature') return id;
  return JSON.stringify([combatant.side, combatant.block, combatant.name, combatant.alias]);
}

/** Like creatures together, each kind at the place of its first. */
export function inMobs<Each>(all: readonly Each[], actorOf: (each: Each) => Actor): Each[][] {
  const mobs = new Map<string, Each[]>();
  for (const each of all) {
    const key = mobKeyOf(actorOf(each));
    const mob = mobs.get(key);
    if (mob) mob.push(each);
    else mobs.set(key, [each]);
  }
  return [...mobs.values()];
}
