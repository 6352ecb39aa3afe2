import { createContext, use } from 'react';
import { useRecordsWith } from '@/lib/client/prep';
import type { PrepRecord } from '@/lib/prep/records';

/** The ids that a text of no one night names, such as a room's entry. */
export const AtHand = createContext<readonly string[]>([]);

/** What a field can offer beside the night's own checks, fights and rewards. */
export function useAtHand(): PrepRecord[] {
  const ids = use(AtHand);
  const records = useRecordsWith(ids);
  return ids.flatMap((id) => records.get(id) ?? []);
}
