import * as z from 'zod';
import { checked } from '@/lib/engine/parse-once';
import { refuse } from '@/lib/engine/refusal';
import type { Bases } from '@/lib/engine/reskin/contract';
import { creatureSchema, type Creature, type Special } from '../creature';
import { withHitDice } from '../creature-figures';

export const editableSchema = creatureSchema.omit({ id: true, name: true, xpTable: true });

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

/** Specials that tweaks added stay with their tweaks, so they are no part of the list that is edited. */
export function editableSpecials(
  { block, original }: Bases<Creature>,
  changes: Changes,
): Special[] {
  return changes.specials ?? block.specials.slice(0, original.specials.length);
}

export function withChanges(bases: Bases<Creature>, changes: Changes): Creature {
  const { block, original } = bases;
  const base = changes.hitDice ? withHitDice(block, changes.hitDice) : block;
  const tweakedIn = block.specials.slice(original.specials.length);
  return { ...base, ...changes, specials: [...editableSpecials(bases, changes), ...tweakedIn] };
}
