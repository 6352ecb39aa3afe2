'use client';

import { useState, type ReactElement } from 'react';
import { usePayCommand } from '@/components/table/use-award';
import { useSend, useTable, useTablePart } from '@/lib/client/use-table';
import { ActButton, type Emphasis } from './act-button';

/** Pays all that a fight owes, to those who fought it. */
export function AwardButton({
  fightId,
  emphasis,
}: {
  fightId: string;
  emphasis?: Emphasis;
}): ReactElement {
  const [{ state }, send] = [useTable(), useSend()];
  const paying = usePayCommand(fightId);
  const revision = useTablePart((copy) => copy.revision);
  // What is owed is read from the history, which comes a moment after the payment.
  const [paidAt, setPaidAt] = useState<number>();

  async function award(): Promise<void> {
    const result = await send({ ...paying, show: state.now.fightId === null });
    if (result.ok) setPaidAt(result.entry.revision);
  }

  return (
    <ActButton act={award} disabled={paidAt === revision} {...emphasis}>
      Award the spoils
    </ActButton>
  );
}
