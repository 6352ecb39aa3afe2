'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useRecord } from '@/lib/client/prep';
import { useTablePart } from '@/lib/client/use-table';

/** "Met in session 2", or null for someone whom the party has yet to meet. */
export function useMeeting(npcId: string): string | null {
  const meeting = useTablePart(({ table }) =>
    table.state.progress.npcsMet.find((entry) => entry.npcId === npcId),
  );
  const session = useRecord('session', meeting?.sessionId);
  if (!meeting) return null;
  return session ? `Met in session ${session.number}` : 'Met';
}

export function MetChip({ npcId }: { npcId: string }): ReactElement | null {
  const meeting = useMeeting(npcId);
  return meeting ? <Chip>{meeting}</Chip> : null;
}
