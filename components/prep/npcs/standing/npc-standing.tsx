'use client';

import { X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import {
  bondKey,
  bondsAround,
  bondSentence,
  bondsOf,
  byName,
  otherEnd,
  retie,
  type Bond,
} from '@/lib/prep/npcs/standing';
import type { Npc } from '@/lib/prep/records/npc';
import { AddButton } from '../../editing/add-button';
import { EditableRow } from '../../editing/editable-row';
import { useEditing } from '../../editing/use-editing';
import { Part } from '../page/part';
import { BondText } from './bond-text';
import { StandingGraph } from './standing-graph';
import { TieEditor } from './tie-editor';

export function NpcStanding({ npc }: { npc: Npc }): ReactElement | null {
  const npcs = useRecords('npc');
  const { edit } = usePrepActions();
  const [{ control, open }, opener] = useEditing();
  const around = useMemo(() => bondsAround(npcs ?? [], npc.id), [npcs, npc.id]);
  if (!npcs) return null;
  const others = npcs.filter(({ id }) => id !== npc.id).sort(byName);

  function remove(bond: Bond): void {
    edit(`removing the tie with ${otherEnd(bond, npc.id).name}`, retie(bond, null));
  }

  return (
    <Part title="Standing">
      <ul className="grid gap-1.5 empty:hidden">
        {bondsOf(npcs, npc.id).map((bond) => (
          <li key={bondKey(bond)}>
            <EditableRow
              name={bondSentence(bond)}
              actions={[
                { label: 'Remove the tie', icon: X, danger: true, run: () => remove(bond) },
              ]}
              editor={(editing) => <TieEditor {...editing} npc={npc} others={others} bond={bond} />}
            >
              <BondText bond={bond} npcId={npc.id} />
            </EditableRow>
          </li>
        ))}
      </ul>
      {control && <TieEditor {...control} npc={npc} others={others} />}
      {!control && others.length > 0 && (
        <div className="-ml-1.5">
          <AddButton ref={opener} onClick={() => open()}>
            Tie to another NPC
          </AddButton>
        </div>
      )}
      {others.length === 0 && (
        <p className="text-faint text-[13px]">Allies, rivals and debts need a second NPC.</p>
      )}
      {around.length > 0 && <StandingGraph bonds={around} npcId={npc.id} />}
    </Part>
  );
}
