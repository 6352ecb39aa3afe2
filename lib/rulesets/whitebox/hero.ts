import * as z from 'zod';
import { parseOnce } from '@/lib/engine/parse-once';
import type { Hero } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';

function figure(what: string, least: number, most: number): z.ZodInt {
  const message = `${what} is a whole number from ${least} to ${formatNumber(most)}.`;
  return z.int(message).min(least, message).max(most, message);
}

export const HIGHEST_LEVEL = 36;

export const LOYALTY = { least: 2, usual: 7, most: 12 };

export const loyaltySchema = figure('Loyalty', LOYALTY.least, LOYALTY.most);

const WAGE = 'A wage is a sum of money, of 10,000 gp a day at most.';

export const wageSchema = z.int(WAGE).min(0, WAGE).max(1_000_000, WAGE);

const AC = 'AC is a whole number from 0 to 40 ascending, which is 19 to −21 descending.';

export const heroSheetSchema = z.object({
  /** Their class, or a hireling's trade. */
  calling: z.string().trim().max(60).default(''),
  level: figure('A level', 0, HIGHEST_LEVEL).default(1),
  maxHp: figure('Maximum HP', 1, 1000),
  /** Ascending. */
  ac: z.int(AC).min(0, AC).max(40, AC).default(10),
  attackBonus: figure('An attack bonus', -20, 40).default(0),
  damageBonus: figure('A damage bonus', -20, 40).default(0),
  /** What a d20 must reach. */
  save: figure('A save', 1, 30).default(15),
  /** A percent, added to their share of XP. */
  xpBonus: figure('An XP bonus', -50, 100).default(0),
  /** The Weight that they carry at full speed. */
  load: figure('Load', 1, 200).default(8),
  /** A hireling's pay for a day, in copper. It counts only while they are a companion. */
  wage: wageSchema.default(0),
  /** A hireling's morale score. */
  loyalty: loyaltySchema.default(LOYALTY.usual),
});

export type HeroSheet = z.infer<typeof heroSheetSchema>;

const readOnce = parseOnce(heroSheetSchema);

export function sheetOf(hero: Pick<Hero, 'sheet'>): HeroSheet {
  return readOnce(hero.sheet);
}
