import * as z from 'zod';

export const spellSchema = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  /** 0 for a cantrip. */
  level: z.int().min(0).max(9),
  school: z.string(),
  castingTime: z.string(),
  range: z.string(),
  components: z.array(z.string()),
  material: z.string().optional(),
  duration: z.string(),
  concentration: z.boolean(),
  ritual: z.boolean(),
  classes: z.array(z.string()),
  text: z.string(),
  higherLevels: z.string().optional(),
  source: z.string(),
  licence: z.string(),
});

export type Spell = z.infer<typeof spellSchema>;
