import { z } from 'zod';

export const heroSheetSchema = z.object({
  /** Their class, or a hireling's trade. */
  calling: z.string().trim().max(60).default(''),
  level: z.int().min(0).max(36).default(1),
  maxHp: z.int().min(1, 'A hero needs some HP.').max(1000),
  /** Ascending. */
  ac: z.int().min(0).max(40).default(10),
  attackBonus: z.int().min(-20).max(40).default(0),
  damageBonus: z.int().min(-20).max(40).default(0),
  /** What a d20 must reach. */
  save: z.int().min(1).max(30).default(15),
  /** A percent, added to their share of XP. */
  xpBonus: z.int().min(-50).max(100).default(0),
  /** The Weight that they carry at full speed. */
  load: z.int().min(1).max(200).default(8),
});

export type HeroSheet = z.infer<typeof heroSheetSchema>;
