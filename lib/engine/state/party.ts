import * as z from 'zod';
import { vitalsSchema } from './vitals';

/** The holder of whatever belongs to the whole party. */
export const PURSE = 'purse';

/** A hero's own share of a reward, as a percent. */
export const FULL_SHARE = 100;

export const heroSchema = z.object({
  id: z.string(),
  name: z.string(),
  player: z.string(),
  /** Set for a hireling, animal or guest. A null employer is the party as a whole. */
  companion: z.object({ employerId: z.string().nullable(), share: z.int() }).nullable(),
  inReserve: z.boolean(),
  absent: z.boolean(),
  fallen: z.boolean(),
  vitals: vitalsSchema,
  /** The numbers that the rule set needs, in its own shape. */
  sheet: z.unknown(),
});

/** An amount that someone holds, or, on a receipt, a change to it. */
export const holdingSchema = z.object({
  /** A hero's id, or the purse. */
  holder: z.string(),
  /** "xp", "coin", "item", or a measure of the rule set's own. */
  kind: z.string(),
  /** The item's name. Blank for every other kind. */
  item: z.string(),
  amount: z.int(),
});

export const partySchema = z.object({
  heroes: z.array(heroSchema),
  holdings: z.array(holdingSchema),
});

export type Hero = z.infer<typeof heroSchema>;
export type Holding = z.infer<typeof holdingSchema>;
export type Party = z.infer<typeof partySchema>;

/** Everyone at the table tonight and able to act, companions included. */
export function whoIsHere(party: Party): Hero[] {
  return party.heroes.filter((hero) => !hero.inReserve && !hero.absent && !hero.fallen);
}

/** The players' own heroes among them: the "PCs" of a roster's formula. */
export function heroesPresent(party: Party): Hero[] {
  return whoIsHere(party).filter((hero) => hero.companion === null);
}

export function shareOf(hero: Hero): number {
  return hero.companion?.share ?? FULL_SHARE;
}
