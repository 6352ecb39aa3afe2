import { current, isDraft } from 'immer';
import type * as z from 'zod';
import { refuse } from './refusal';

export function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  return refuse(result.error.issues[0]?.message ?? 'That does not fit these rules.');
}

/** Stored values never change in place, so each needs parsing only once. */
export function parseOnce<Value>(schema: z.ZodType<Value>): (input: unknown) => Value {
  const parsed = new WeakMap<object, Value>();
  return (input) => {
    const value: unknown = isDraft(input) ? current(input) : input;
    if (typeof value !== 'object' || value === null) return checked(schema, value);
    const result = parsed.get(value) ?? checked(schema, value);
    parsed.set(value, result);
    return result;
  };
}
