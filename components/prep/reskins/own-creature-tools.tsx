'use client';

import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { notify } from '@/lib/client/notices';
import { usePrepActions, useRecord } from '@/lib/client/prep';
import { HistoryButton } from '../history/history-button';

interface OwnCreatureToolsProps {
  creatureId: string;
  onEdit(): void;
}

export function OwnCreatureTools({ creatureId, onEdit }: OwnCreatureToolsProps): ReactElement {
  const creature = useRecord('creature', creatureId);
  const { remove } = usePrepActions();

  function discard(): void {
    if (!creature || !remove(creature)) return;
    notify(`Deleted ${creature.name}. It is in the bin.`, 'done');
  }

  return (
    <>
      <IconButton icon={Trash2} label={`Delete ${creature?.name ?? 'it'}`} onClick={discard} />
      <HistoryButton recordId={creatureId} />
      <Button icon={Pencil} onClick={onEdit}>
        Edit
      </Button>
    </>
  );
}
