'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTablePart } from '@/lib/client/use-table';
import type { Actor } from '@/lib/engine/actors';
import { activeFight } from '@/lib/engine/state/table-state';
import { creatureOf, isFalling } from '@/lib/rulesets/whitebox/combat/fighters';
import { notesOf } from '@/lib/rulesets/whitebox/combat/notes';

export function RowNote({ actor }: { actor: Actor }): ReactElement {
  const isSurprised = useTablePart(({ table }) =>
    notesOf(activeFight(table.state)).surprisedIds.includes(actor.id),
  );
  return (
    <>
      {!actor.hero && isFalling(actor) && <Chip tone="red">Falling</Chip>}
      {isSurprised && <Chip tone="amber">Surprised</Chip>}
      {creatureOf(actor)?.isLeader && <Chip>Leader</Chip>}
    </>
  );
}
