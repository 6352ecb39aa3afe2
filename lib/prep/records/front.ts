// What a level or a section is about, and what it has to fight with.
import * as z from 'zod';
import { idSchema, lineSchema, nameSchema, optionalNameSchema } from './fields';

/** It guides the GM and chooses starter tables, and has no other effect. */
export const tagSchema = z.object({
  /** What the place was made for, or what it has become. */
  aspect: z.enum(['purpose', 'nature']),
  name: nameSchema,
  /** Which god, or what kinds of monster. */
  detail: optionalNameSchema,
});

export const tagsSchema = z.array(tagSchema).max(40, 'That is too many tags.').default([]);

export const MAX_STRENGTH = 20;
const STRENGTH = `A strength is a whole number from 1 to ${MAX_STRENGTH}.`;

/** As it stands before any domain turn. */
export const assetSchema = z.object({
  id: idSchema,
  name: nameSchema,
  type: z.enum(['force', 'creature']).default('force'),
  strength: z.int(STRENGTH).min(1, STRENGTH).max(MAX_STRENGTH, STRENGTH),
});

export const assetsSchema = z.array(assetSchema).max(20, 'That is too many assets.').default([]);

const portentSchema = z.object({ id: idSchema, text: lineSchema });

/** Which portents have come to pass is table state. */
export const dangerSchema = z.object({
  impulse: lineSchema,
  portents: z.array(portentSchema).max(20, 'A danger can have 20 portents at most.').default([]),
  doom: lineSchema,
});

export type Tag = z.infer<typeof tagSchema>;
export type Asset = z.infer<typeof assetSchema>;
export type Danger = z.infer<typeof dangerSchema>;
