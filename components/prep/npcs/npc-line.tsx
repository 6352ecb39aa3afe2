'use client';

import type { ReactElement } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import type { Npc } from '@/lib/prep/records/npc';
import { EditableRow } from '../editing/editable-row';
import type { RowAction } from '../editing/row';
import { NpcEditor } from './npc-editor';
import { NpcTraits } from './npc-traits';

interface NpcLineProps {
  npc: Npc;
  actions: RowAction[];
  /** Sets the name in a column of its own, for a long list. */
  inColumns?: boolean;
}

export function NpcLine({ npc, actions, inColumns }: NpcLineProps): ReactElement {
  const { save } = usePrepActions();
  return (
    <EditableRow
      name={npc.name}
      actions={actions}
      editor={(control) => (
        <NpcEditor {...control} npc={npc} onSave={(edited) => save(edited, undefined, npc)} />
      )}
    >
      <p className={inColumns ? 'grid gap-x-6 @xl:grid-cols-[12rem_1fr]' : undefined}>
        <b>{npc.name}</b> <NpcTraits npc={npc} />
      </p>
    </EditableRow>
  );
}
