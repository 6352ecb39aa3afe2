import { z } from 'zod';
import { checked } from '@/lib/engine/parse-once';
import { refuse } from '@/lib/engine/refusal';
import { creatureSchema, type Creature } from '../creature';
import { withHitDice } from '../creature-figures';

const editableSchema = creatureSchema.omit({ id: true, name: true, xpTable: true });

/** What the GM has typed over in a stat block. A list is replaced whole. */
export type Changes = Partial<z.infer<typeof editableSchema>>;

/** Field by field, since a partial schema would fill in the defaults of those left alone. */
export function readChanges(stored: unknown): Changes {
  const schemas = new Map<string, z.ZodType>(Object.entries(editableSchema.shape));
  const fields = Object.entries(checked(z.record(z.string(), z.unknown()), stored));
  return Object.fromEntries(
    fields.map(([field, value]) => {
      const schema = schemas.get(field) ?? refuse(`A stat line has no "${field}" to change.`);
      return [field, checked(schema, value)];
    }),
  );
}

export function withChanges(creature: Creature, changes: Changes): Creature {
  const base = changes.hitDice ? withHitDice(creature, changes.hitDice) : creature;
  return { ...base, ...changes };
}
