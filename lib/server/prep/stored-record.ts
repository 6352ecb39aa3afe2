import { storedFormat } from '@/lib/formats/stored-json';
import { recordSchema } from '@/lib/prep/records';
import type { RecordVersion } from '@/lib/prep/versions';

export const storedRecord = storedFormat(recordSchema);

interface RecordRow {
  id: string;
  revision: number;
  body: string;
  deletedAt: Date | null;
}

export function versionOf({ id, revision, body, deletedAt }: RecordRow): RecordVersion {
  return { id, revision, record: deletedAt ? null : storedRecord.read(body) };
}
