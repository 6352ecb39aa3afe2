import { z } from 'zod';

/** Takes data written in one version to the next. */
export type Migration = (data: unknown) => unknown;

export interface StoredFormat<Value> {
  write(value: Value): string;
  read(text: string): Value;
}

const envelopeSchema = z.object({ version: z.int().min(1), data: z.unknown() });

/**
 * JSON that carries its version and is brought up to date as it is read, so that nothing stored
 * has to be rewritten on an upgrade. To change a format, add a migration to the end of its list.
 */
export function storedFormat<Value>(
  schema: z.ZodType<Value>,
  migrations: readonly Migration[] = [],
): StoredFormat<Value> {
  const latest = migrations.length + 1;
  return {
    write: (data) => JSON.stringify({ version: latest, data }),
    read(text) {
      const { version, data } = envelopeSchema.parse(JSON.parse(text));
      if (version > latest) throw new Error('This was saved by a newer version of Tablewright.');
      const migrated = migrations.slice(version - 1).reduce((old, migrate) => migrate(old), data);
      return schema.parse(migrated);
    },
  };
}
