import { useRecord } from '@/lib/client/prep';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { titleOf } from '@/lib/prep/record-words';
import type { PrepRecord } from '@/lib/prep/records';

/** A record's name, or for a page or a recap one made from its session's. */
export function useTitle(record: PrepRecord | null | undefined): string {
  useRecord(
    'session',
    record?.kind === 'page' || record?.kind === 'recap' ? record.sessionId : null,
  );
  return usePrepView(({ records }) => (record ? titleOf(record, records) : ''));
}
