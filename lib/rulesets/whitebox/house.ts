import * as z from 'zod';
import ours from '@/content/whitebox/house.json';
import { formatNumber } from '@/lib/engine/words';

function figure(least: number, most: number): z.ZodInt {
  const message = `Use a whole number from ${least} to ${formatNumber(most)}.`;
  return z.int(message).min(least, message).max(most, message);
}

/** The figures that the original game leaves to each table. */
export const houseSchema = z.object({
  /** For under 1 hit die, and then for 1 to 10. */
  xpByHitDice: z.array(figure(0, 100_000)).length(11),
  xpPerFurtherDie: figure(0, 10_000),
  xpPerGold: figure(0, 100),
  /** Guarded treasure is its guards' XP times one of these, by a d6. */
  guardedTimes: z.array(figure(0, 100)).length(6),
  /** As a percent of a hero's. */
  henchmanShare: figure(0, 100),
  coinsPerWeight: figure(1, 10_000),
});

export type House = z.infer<typeof houseSchema>;

export const OUR_HOUSE: House = houseSchema.parse(ours);
