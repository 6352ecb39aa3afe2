'use client';

import type { ReactElement } from 'react';
import { useSend, useTable } from '@/lib/client/use-table';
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
  const show = state.now.fightId === null;
  return (
    <ActButton act={() => send({ type: 'fight.pay', fightId, show })} {...emphasis}>
      Award the spoils
    </ActButton>
  );
}
