import type * as z from 'zod';
import { describeIssue } from '@/lib/formats/describe-issue';
import { RequestError } from './request-error';

const MAX_NESTING = 64;

/** libsql cuts a string at NUL, and a schema would recurse as deep as its input is nested. */
export function checkStorable(value: unknown, depth = 1): void {
  if (typeof value === 'string' && value.includes('\0')) {
    throw new RequestError(400, 'That text holds a NUL character, which cannot be saved.');
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_NESTING) {
    throw new RequestError(400, `A request can be nested at most ${MAX_NESTING} deep.`);
  }
  for (const [key, inner] of Object.entries(value)) {
    checkStorable(key);
    checkStorable(inner, depth + 1);
  }
}

export function checkInput<T>(schema: z.ZodType<T>, value: unknown): T {
  checkStorable(value);
  const result = schema.safeParse(value);
  if (!result.success) throw new RequestError(400, describeIssue(result.error.issues[0]));
  return result.data;
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new RequestError(400, 'That request is not valid JSON.');
  }
}
