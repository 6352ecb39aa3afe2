import * as z from 'zod';
import { sideSchema } from '@/lib/prep/records/planned-fight';
import { standingSchema } from '../state/fight';

export const STORY_BEATS = ['scene', 'npc', 'fact', 'thread'] as const;

/** Whether it still holds is table state. This says only when it came about. */
const beatSchema = z.object({ what: z.enum(STORY_BEATS), recordId: z.string() });

const fateSchema = z.object({
  /** `spared` takes a fall back: a reaction amended the blow, so it never happened. */
  what: z.enum(['fell', 'rose', 'spared']),
  heroId: z.string(),
  name: z.string(),
  fightId: z.string().nullable(),
});

/** A fight as players last saw it, when it ended or was paused. */
const sightingSchema = z.object({
  what: z.literal('fight'),
  fightId: z.string(),
  outcome: z.enum(['paused', 'ended', 'lost']),
  creatures: z.array(
    z.object({ id: z.string(), name: z.string(), side: sideSchema, standing: standingSchema }),
  ),
});

/** These two a rule set writes, as they happen. A tiding is a sentence, less its full stop. */
const arrivalSchema = z.object({ what: z.literal('arrival'), place: z.string() });
const tidingSchema = z.object({ what: z.literal('tiding'), text: z.string() });

/** Something that a recap tells. Unlike the log, it holds no secret, and undo takes it back. */
export const momentSchema = z.object({
  kind: z.literal('moment'),
  event: z.discriminatedUnion('what', [
    beatSchema,
    fateSchema,
    sightingSchema,
    arrivalSchema,
    tidingSchema,
  ]),
});

export type Beat = z.infer<typeof beatSchema>;
export type Fate = z.infer<typeof fateSchema>;
export type Sighting = z.infer<typeof sightingSchema>;
export type News = z.infer<typeof arrivalSchema | typeof tidingSchema>;
export type Moment = z.infer<typeof momentSchema>['event'];
