'use client';

import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RosterFields } from '@/components/prep/fights/roster-fields';
import { IconButton } from '@/components/ui/button';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { Field, Input } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { PickList } from '@/components/ui/pick-list';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import { findTables } from '@/lib/places/tables/find-tables';
import { creaturesOffered } from '@/lib/places/tables/named-creatures';
import { rangeText } from '@/lib/places/tables/ranges';
import { tableRowSchema, type TableRow } from '@/lib/prep/records/random-table';
import { CreatureOffer, useCreatureReader } from './creature-offer';
import { Fills } from './fills';
import { sizeOf } from './table-words';

const MOST_OFFERED = 5;

function NestedTables({
  ids,
  onChange,
}: {
  ids: string[];
  onChange(ids: string[]): void;
}): ReactElement {
  const tables = useRecords('randomTable') ?? [];
  const [text, setText] = useState('');
  const found = text.trim() ? findTables(tables, text).slice(0, MOST_OFFERED) : [];
  return (
    <>
      {ids.map((id, place) => {
        const name = tables.find((table) => table.id === id)?.name ?? 'A deleted table';
        return (
          <p
            key={`${id} ${place}`}
            className="flex items-center gap-2 rounded-[10px] border py-1 pr-1 pl-3"
          >
            <b className="grow wrap-anywhere">{name}</b>
            <IconButton
              icon={X}
              label={`Do not roll ${name}`}
              onClick={() => onChange(ids.toSpliced(place, 1))}
            />
          </p>
        );
      })}
      <PickList
        label="Add a table"
        placeholder="Add a table by its name…"
        text={text}
        items={found.map((table) => ({ key: table.id, name: table.name, detail: sizeOf(table) }))}
        none="No table has that name."
        onType={setText}
        onPick={({ key }) => {
          setText('');
          onChange([...ids, key]);
        }}
      />
    </>
  );
}

interface RowDialogProps {
  row: TableRow;
  onSave(fields: Partial<TableRow>): boolean;
  onClose(): void;
}

/** All that a row can hold besides its words. */
export function RowDialog({ row, onSave, onClose }: RowDialogProps): ReactElement {
  const [draft, setDraft] = useState(row);
  const partySize = heroesPresent(useTable().state.party).length;
  const change = (fields: Partial<TableRow>): void => setDraft({ ...draft, ...fields });
  const offered = creaturesOffered(draft, useCreatureReader());
  const ifBlank = useCampaign().rules.guardedGold
    ? "worked out from the guards' XP"
    : 'rolled as unguarded treasure is';
  const stocks = [...draft.puts, draft.treasure && `guards ${draft.treasure} gp`].filter(Boolean);
  return (
    <DraftDialog
      noun="row"
      isNew={false}
      draft={draft}
      schema={tableRowSchema}
      placeOf={([field]) => (field === 'treasure' ? 'Gold guarded' : undefined)}
      summary={
        <p className="text-soft truncate">
          <b className="mr-2">{rangeText(row)}</b>
          {row.text}
        </p>
      }
      onSave={({ creatures, tableIds, puts, treasure }) =>
        onSave({ creatures, tableIds, puts, treasure })
      }
      onClose={onClose}
    >
      <section className="grid grid-cols-1 gap-1.5">
        <h3 className="label">Creatures</h3>
        <RosterFields
          roster={draft.creatures}
          partySize={partySize}
          searchLabel="Add a creature"
          onChange={(creatures) => change({ creatures })}
        />
        <CreatureOffer lines={offered} onAccept={() => change({ creatures: offered })} />
      </section>
      <section className="grid grid-cols-1 gap-1.5">
        <h3 className="label">Then roll on</h3>
        <NestedTables ids={draft.tableIds} onChange={(tableIds) => change({ tableIds })} />
      </section>
      <Folded title="When stocking a level" gist={stocks.join(', ')}>
        <div className="grid gap-1">
          <p className="label">On a frequency table, it puts in the room</p>
          <Fills label="Puts in the room" puts={draft.puts} onChange={(puts) => change({ puts })} />
        </div>
        <Field
          label="Gold guarded"
          hint={`On a monster table. Leave it blank to have it ${ifBlank}.`}
        >
          <Input
            placeholder="2d6*10"
            value={draft.treasure}
            onChange={(event) => change({ treasure: event.target.value })}
            className="w-48"
          />
        </Field>
      </Folded>
    </DraftDialog>
  );
}
