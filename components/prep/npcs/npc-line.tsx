'use client';

import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Npc } from '@/lib/prep/records/npc';
import { EditableRow } from '../editing/editable-row';
import type { RowAction } from '../editing/row';
import { RecordName } from '../page/record-name';
import { FavourChip } from './favour-chip';
import { MetChip } from './met-chip';
import { NpcEditor } from './npc-editor';
import { NpcTraits } from './npc-traits';
import { Portrait } from './portrait';

interface NpcLineProps {
  npc: Npc;
  actions: RowAction[];
  /** Sets the name in a column of its own, for a long list. */
  inColumns?: boolean;
}

export function NpcLine({ npc, actions, inColumns }: NpcLineProps): ReactElement {
  const { save } = usePrepActions();
  const { act } = useCampaign().queue;
  const show: RowAction = {
    label: 'Show players',
    icon: Eye,
    run: () => void act({ type: 'show', subject: { kind: 'npc', npcId: npc.id } }),
  };
  // The link lies over the line that edits, so it is given a finger's width of its own.
  const name = (
    <b className="*:relative *:z-1 *:-mx-1 *:p-1">
      <RecordName target={npc.id} shown={npc.name} />
    </b>
  );

  return (
    <EditableRow
      name={npc.name}
      actions={[show, ...actions]}
      editor={(control) => (
        <NpcEditor {...control} npc={npc} onSave={(edited) => save(edited, undefined, npc)} />
      )}
    >
      {inColumns ? (
        <div className="flex items-center gap-3">
          <Portrait npc={npc} className="size-9 rounded-full text-[13px]" />
          <p className="grid min-w-0 flex-1 items-center gap-x-6 @2xl:grid-cols-[11rem_1fr]">
            {name} <NpcTraits npc={npc} />
          </p>
          <p className="flex w-30 shrink-0 flex-wrap justify-end gap-1">
            <FavourChip npcId={npc.id} />
            <MetChip npcId={npc.id} />
          </p>
        </div>
      ) : (
        <p>
          {name} <NpcTraits npc={npc} /> <FavourChip npcId={npc.id} />
        </p>
      )}
    </EditableRow>
  );
}
