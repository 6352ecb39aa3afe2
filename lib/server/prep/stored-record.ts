import * as z from 'zod';
import { storedFormat } from '@/lib/formats/stored-json';
import { changed, type Change } from '@/lib/prep/change';
import type { RecordVersion } from '@/lib/prep/protocol';
import { recordSchema, type PrepRecord } from '@/lib/prep/records';

export const storedRecord = storedFormat(recordSchema, 'record');

/** Each record is stored in its own format, so that it is migrated like any other. */
const falloutFormat = storedFormat(z.array(z.tuple([z.string(), z.string()])), 'fallout');

export const storedFallout = {
  write: (edits: [before: PrepRecord, after: PrepRecord][]): string =>
    falloutFormat.write(
      edits.map(([before, after]) => [storedRecord.write(before), storedRecord.write(after)]),
    ),
  read: (text: string): Change[] =>
    falloutFormat
      .read(text)
      .map(([before, after]) => changed(storedRecord.read(before), storedRecord.read(after))),
};

/** The body of a record that has been deleted for good. */
export const ERASED = '';

export interface RecordRow {
  id: string;
  kind: string;
  revision: number;
  body: string;
  updatedAt: Date;
  deletedAt: Date | null;
}

export function deletedVersion(
  id: string,
  revision: number,
  was: PrepRecord | null,
): RecordVersion {
  if (!was || !('name' in was)) return { id, revision, record: null };
  const wasCalled = { name: was.name, alias: 'alias' in was ? was.alias : '' };
  return { id, revision, record: null, wasCalled };
}

export function versionOf({ id, revision, body, deletedAt }: RecordRow): RecordVersion {
  if (!deletedAt) return { id, revision, record: storedRecord.read(body) };
  return deletedVersion(id, revision, body === ERASED ? null : storedRecord.read(body));
}
