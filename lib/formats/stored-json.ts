import * as z from 'zod';
import { UPGRADES, type StoredKind } from './upgrades';

/** One number serves the database, an export and the browser, so one upgrade serves all three. */
export const FORMAT_VERSION = UPGRADES.length + 1;

export interface StoredFormat<Value> {
  write(value: Value): string;
  read(text: string): Value;
}

const envelopeSchema = z.object({ version: z.int().min(1), data: z.unknown() });

function write(data: unknown): string {
  return JSON.stringify({ version: FORMAT_VERSION, data });
}

/** Data that was written in format `version`, as this release would have written it. */
export function upgraded(kind: StoredKind, version: number, data: unknown): unknown {
  if (version > FORMAT_VERSION) {
    throw new Error('This was saved by a newer version of Tablewright.');
  }
  return UPGRADES.slice(version - 1).reduce((old, upgrade) => upgrade[kind]?.(old) ?? old, data);
}

/**
 * JSON that carries its version and is brought up to date as it is read, so that nothing stored
 * has to be rewritten on an upgrade. To change a shape, add to `UPGRADES`.
 */
export function storedFormat<Value>(
  schema: z.ZodType<Value>,
  kind: StoredKind,
): StoredFormat<Value> {
  return {
    write,
    read(text) {
      const { version, data } = envelopeSchema.parse(JSON.parse(text));
      return schema.parse(upgraded(kind, version, data));
    },
  };
}

/** For what can be made again, and so is never upgraded. In any other format it reads as null. */
export function passingFormat<Value>(schema: z.ZodType<Value>): StoredFormat<Value | null> {
  return {
    write,
    read(text) {
      const stored = envelopeSchema.safeParse(JSON.parse(text)).data;
      return stored?.version === FORMAT_VERSION ? schema.parse(stored.data) : null;
    },
  };
}
