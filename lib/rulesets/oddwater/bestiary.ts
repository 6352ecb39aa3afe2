import * as z from 'zod';
import creatures from '@/content/oddwater/creatures.json';
import { creatureSchema, type Creature } from './creature';

export const OUR_CREATURES: readonly Creature[] = z.array(creatureSchema).parse(creatures);

export function ourCreature(id: string): Creature | undefined {
  return OUR_CREATURES.find((creature) => creature.id === id);
}

/** The GM sets its blows by hand, so its one action is only a starting point. */
export function improvise(sketch: { name: string; hp: number; ac: number; xp: number }): Creature {
  return creatureSchema.parse({
    ...sketch,
    xp: Math.min(sketch.xp, 1_000_000),
    id: 'improvised',
    isImprovised: true,
    attack: 2,
    die: '1d6',
    actions: [{ id: 'strike', name: 'Strike' }],
  });
}
