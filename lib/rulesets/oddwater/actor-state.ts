import * as z from 'zod';
import type { Actor } from '@/lib/engine/actors';
import { parseOnce } from '@/lib/engine/parse-once';
import type { Pool } from '@/lib/engine/rule-set';
import type { Hero } from '@/lib/engine/state/party';
import type { Vitals } from '@/lib/engine/state/vitals';
import { creatureSchema, type Creature } from './creature';
import type { Defences } from './elements';
import { heroNumbers, heroSheetSchema, type HeroSheet } from './hero';

export const actorStateSchema = z.object({
  /** A hero's mana or stamina. Keeping what is spent lets training raise what is left, too. */
  spent: z.int().min(0).default(0),
  /** How many turns a creature has begun. */
  turns: z.int().min(0).default(0),
  /** The ids of the actions proposed for what is left of a creature's turn. */
  plan: z.array(z.string()).default([]),
  /** Since their latest turn began. It is only shown: the GM may let anyone act again. */
  hasActed: z.boolean().default(false),
});

export type ActorState = z.infer<typeof actorStateSchema>;

export const readSheet = parseOnce(heroSheetSchema);
export const readCreature = parseOnce(creatureSchema);

export type OddwaterStats =
  { kind: 'hero'; sheet: HeroSheet } | { kind: 'creature'; block: Creature };

export function statsOf({ hero, stats }: Actor): OddwaterStats {
  return hero
    ? { kind: 'hero', sheet: readSheet(stats) }
    : { kind: 'creature', block: readCreature(stats) };
}

export function defencesOf(actor: Actor): Defences {
  return actor.hero ? readSheet(actor.stats) : readCreature(actor.stats);
}

export function stateOf({ vitals }: { vitals: Vitals }): ActorState {
  return actorStateSchema.parse(vitals.rules ?? {});
}

export function note({ vitals }: { vitals: Vitals }, changes: Partial<ActorState>): void {
  vitals.rules = { ...vitals.rules, ...changes };
}

export function resourceOf(hero: Hero): Pool {
  const { resource: name, maxResource: max } = heroNumbers(readSheet(hero.sheet));
  return { name, left: Math.max(0, max - stateOf(hero).spent), max };
}

export function setResource(hero: Hero, left: number): void {
  const spent = Math.max(0, resourceOf(hero).max - left);
  if (spent !== stateOf(hero).spent) note(hero, { spent });
}
