import { useSessionPrep } from '@/lib/client/prep';
import { useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { isUnwritten } from '@/lib/prep/templates';

/** The session that a campaign starts with, so long as nothing has been written in it or played. */
export function useBlankSessionId(): string | undefined {
  const prep = useSessionPrep(useTonight()?.id);
  const hasPlayed = useTablePart(({ table }) => table.state.nights.played.length > 0);
  const isBlank = prep && !hasPlayed && [prep.oneSheet, prep.prepRead].every(isUnwritten);
  return isBlank ? prep.session.id : undefined;
}
