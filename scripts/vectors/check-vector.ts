import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { KINDS } from './kinds';

const fieldsSchema = z.record(z.string(), z.unknown());

const vectorSchema = z.object({
  kind: z.string(),
  given: z.unknown(),
  expect: z
    .union([fieldsSchema, z.number(), z.array(z.unknown())])
    .refine((expect) => !isDeepStrictEqual(expect, {}), 'nothing is expected'),
});

/** An object is compared on the fields that it names, and anything else as a whole. */
function faultsOf(actual: unknown, expect: unknown): string[] {
  const fields = fieldsSchema.safeParse(expect).data;
  const answer = fieldsSchema.safeParse(actual).data ?? {};
  const comparisons = fields
    ? Object.entries(fields).map(([name, wanted]) => ({ name, got: answer[name], wanted }))
    : [{ name: 'the answer', got: actual, wanted: expect }];
  return comparisons
    .filter(({ got, wanted }) => !isDeepStrictEqual(got, wanted))
    .map(({ name, got, wanted }) => `${name} is ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}`);
}

/** Why one case fails, or null if everything that it expects is right. */
export function checkVector(vector: unknown): string | null {
  try {
    const { kind, given, expect } = vectorSchema.parse(vector);
    const workOut = KINDS.get(kind);
    if (!workOut) return `unknown kind ${JSON.stringify(kind)}`;
    const faults = faultsOf(workOut(given), expect);
    return faults.length > 0 ? `${kind}: ${faults.join('; ')}` : null;
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    return error.issues.map(({ path, message }) => `${path.join('.') || 'case'}: ${message}`).join('; ');
  }
}
