'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTablePart } from '@/lib/client/use-table';
import { favourOf, favourWord, signedFavour } from '@/lib/engine/story/favour';

/** Shows nothing for someone who has no view of the party. */
export function FavourChip({ npcId }: { npcId: string }): ReactElement | null {
  const amount = useTablePart(({ table }) => favourOf(table.state.progress.favour, npcId));
  if (amount === 0) return null;
  return (
    <Chip tone={amount > 0 ? 'green' : 'red'} title="Favour with the party">
      {signedFavour(amount)} {favourWord(amount)}
    </Chip>
  );
}
