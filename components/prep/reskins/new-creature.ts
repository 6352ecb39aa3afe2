import { newRecordId } from '@/lib/client/prep';
import type { Rulebook } from '@/lib/engine/rule-set';
import { creatureSchema, type OwnCreature } from '@/lib/prep/records/creature';

/**
 * A record that is not yet saved. From one of the campaign's `own` it is a copy, on the same base.
 * Null starts from scratch.
 */
export function newCreature(
  rules: Rulebook,
  own: readonly OwnCreature[],
  fromId: string | null,
  name: string,
): OwnCreature {
  const id = newRecordId();
  const copied = own.find((each) => each.id === fromId);
  if (copied) return { ...copied, id };
  const changes = fromId === null ? rules.reskinning.editing?.blank : undefined;
  const blank = creatureSchema.parse({ kind: 'creature', id, name: id, baseId: fromId, changes });
  return { ...blank, name };
}
