import { z } from 'zod';

export const combatTaskSchema = z.object({});
export type CombatTask = z.infer<typeof combatTaskSchema>;
