import { z } from 'zod';

export const actorStateSchema = z.object({});
export type ActorState = z.infer<typeof actorStateSchema>;
