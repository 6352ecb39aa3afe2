import * as z from 'zod';
import { isFields } from '@/lib/engine/fields';
import { isSame } from '@/lib/prep/change';
import { recordSchema, type PrepRecord } from '@/lib/prep/records';

type Schema = z.core.$ZodType;

const SCHEMAS = new Map<string, z.ZodObject>(
  recordSchema.options.map((schema) => [schema.shape.kind.value, schema]),
);

function isDefault(schema: Schema, value: unknown): boolean {
  if (schema instanceof z.ZodPrefault) return isSame(schema.parse(undefined), value);
  return schema instanceof z.ZodDefault && isSame(schema.def.defaultValue, value);
}

function pruneFields(
  { shape }: z.ZodObject,
  fields: Record<string, unknown>,
): Record<string, unknown> {
  const kept = Object.entries(fields).flatMap(([key, value]) => {
    const schema: Schema | undefined = shape[key];
    return schema && isDefault(schema, value) ? [] : [[key, prune(schema, value)] as const];
  });
  return Object.fromEntries(kept);
}

function prune(schema: Schema | undefined, value: unknown): unknown {
  if (
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodNullable
  ) {
    return prune(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item) => prune(schema.element, item));
  }
  return schema instanceof z.ZodObject && isFields(value) ? pruneFields(schema, value) : value;
}

/** A record's fields, less those that reading would fill in, so that a file says only what the GM did. */
export function withoutDefaults(record: PrepRecord): Record<string, unknown> {
  const schema = SCHEMAS.get(record.kind);
  return schema ? pruneFields(schema, record) : record;
}
