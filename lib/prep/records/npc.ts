import * as z from 'zod';
import { idSchema, lineSchema, nameSchema, optionalIdSchema, optionalNameSchema } from './fields';

export const TIES = ['ally', 'rival', 'enemy', 'kin', 'owes', 'serves', 'loves', 'fears'] as const;

/** How this NPC stands towards another. */
const standingSchema = z.object({ npcId: idSchema, tie: z.enum(TIES) });

export const npcSchema = z.object({
  kind: z.literal('npc'),
  id: idSchema,
  name: nameSchema,
  /** The name that players know, if it is not the true one. */
  alias: optionalNameSchema,
  role: lineSchema,
  manner: lineSchema,
  tell: lineSchema,
  /** Said aloud. */
  wants: lineSchema,
  /** Left unsaid. */
  needs: lineSchema,
  has: lineSchema,
  isAntagonist: z.boolean().default(false),
  grievance: lineSchema,
  /** A run of sensory tags, which players may be shown. */
  description: lineSchema,
  mannerisms: z.array(z.string().trim().min(1).max(500)).max(10).default([]),
  portraitId: optionalIdSchema,
  /** A stat block: one of the library's, or a reskin. */
  creatureId: optionalIdSchema,
  standing: z.array(standingSchema).max(100).default([]),
});

export type Tie = (typeof TIES)[number];
export type Npc = z.infer<typeof npcSchema>;

/** Most NPCs are one line. One has a page once the GM writes what the line has no room for. */
export function hasNpcPage({ needs, description, mannerisms }: Npc): boolean {
  return needs !== '' || description !== '' || mannerisms.length > 0;
}
