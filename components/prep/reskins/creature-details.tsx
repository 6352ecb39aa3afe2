'use client';

import type { ReactElement } from 'react';
import { Lineage } from '@/components/table/creature-lineage';
import { useListedFigures } from '@/components/table/fight-view';
import { useCreatureList } from '@/lib/client/use-library';

/** An own creature, as a link's card shows it. */
export function CreatureDetails({ creatureId }: { creatureId: string }): ReactElement {
  const summary = useCreatureList()?.creatures.find(({ id }) => id === creatureId);
  const figuresOf = useListedFigures();
  return (
    <>
      {summary && <p className="tabular-nums">{figuresOf(summary).line}</p>}
      <Lineage creatureId={creatureId} />
    </>
  );
}
