import * as z from 'zod';
import { attackSchema } from '../attack';

const blowSchema = z.object({
  fightId: z.string(),
  actorId: z.string(),
  targetId: z.string(),
  /** A copy, since a weapon may change hands while its roll waits. */
  attack: attackSchema,
  bonus: z.int(),
  /** How many more blows follow this one. */
  more: z.int(),
});

export const combatTaskSchema = z.discriminatedUnion('step', [
  z.object({ step: z.literal('hit'), blow: blowSchema }),
  z.object({ step: z.literal('damage'), blow: blowSchema, isCritical: z.boolean() }),
  z.object({ step: z.literal('save'), actorId: z.string(), needs: z.int() }),
]);

export type Blow = z.infer<typeof blowSchema>;
export type CombatTask = z.infer<typeof combatTaskSchema>;
