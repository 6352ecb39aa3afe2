import type { Envelope } from '@/lib/formats/table-update';
import { hashOf } from './frozen-values';

function inOrder(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inOrder);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return Object.fromEntries(fields.map(([name, each]) => [name, inOrder(each)]));
}

/**
 * Tells a retry from another command under the same id. A retry may reach the next release, so
 * this is part of the stored format, and does not turn on the order of a schema's fields.
 */
export function bodyHashOf({ command, realDice }: Pick<Envelope, 'command' | 'realDice'>): string {
  return hashOf(inOrder({ command, realDice }));
}
