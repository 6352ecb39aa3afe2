import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { KINDS } from './kinds';

const vectorSchema = z.object({
  kind: z.string(),
  given: z.unknown(),
  expect: z
    .record(z.string(), z.unknown())
    .refine((expect) => Object.keys(expect).length > 0, 'nothing is expected'),
});

/** Why one case fails, or null if every field that it expects is right. */
export function checkVector(vector: unknown): string | null {
  try {
    const { kind, given, expect } = vectorSchema.parse(vector);
    const actual = KINDS.get(kind)?.(given);
    if (!actual) return `unknown kind ${JSON.stringify(kind)}`;
    const faults = Object.entries(expect)
      .filter(([field, value]) => !isDeepStrictEqual(actual[field], value))
      .map(([field, value]) => `${field} is ${JSON.stringify(actual[field])}, not ${JSON.stringify(value)}`);
    return faults.length > 0 ? `${kind}: ${faults.join('; ')}` : null;
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    return error.issues.map(({ path, message }) => `${path.join('.') || 'case'}: ${message}`).join('; ');
  }
}
