'use client';

import type { ReactElement } from 'react';
import { TableEditor } from '@/components/random-tables/table-editor';
import { Button } from '@/components/ui/button';
import { Folded } from '@/components/ui/folded';
import { useRecord } from '@/lib/client/prep';
import { counted } from '@/lib/engine/words';
import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';

function gistOf({ name, dice, rows }: RandomTable): string {
  return `${name} · ${dice}, ${counted(rows.length, 'row')}`;
}

/** The two tables that a restock rolls, to be changed for what has happened since. */
export function TablesFirst({
  section,
  onLeave,
}: {
  section: Section;
  onLeave(): void;
}): ReactElement {
  const { openSection, openView } = useDesk();
  const monsters = useRecord('randomTable', section.monstersId);
  const frequency = useRecord('randomTable', section.frequencyId);

  function setUpTables(): void {
    onLeave();
    openSection(section.id);
    openView('stock');
  }

  return (
    <div className="grid grid-cols-1">
      <h3 className="label mb-1.5">Edit the tables first, if others would move in now</h3>
      {monsters ? (
        <Folded title="Monsters" gist={gistOf(monsters)}>
          <TableEditor table={monsters} columns="monsters" />
        </Folded>
      ) : (
        <p className="text-amber flex flex-wrap items-center gap-2 border-t py-1.5">
          It has no monster table to restock from.
          <Button onClick={setUpTables}>Set up its tables</Button>
        </p>
      )}
      {frequency ? (
        <Folded title="Frequency" gist={gistOf(frequency)}>
          <TableEditor table={frequency} columns="frequency" />
        </Folded>
      ) : (
        <p className="text-soft border-t py-1.5 text-[13px]">
          With no frequency table of its own, a monster moves into one room in three.
        </p>
      )}
    </div>
  );
}
