'use client';

import { Copy, FilePlus, Pencil, Sparkles, Table2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { TableEditor } from '@/components/random-tables/table-editor';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Select } from '@/components/ui/field';
import { capitalised } from '@/lib/engine/words';
import { defaultFrequency } from '@/lib/places/stocking/default-frequency';
import { slotsDue, standingOf, tableOf, type Slot } from '@/lib/places/stocking/section-tables';
import { adviceOn } from '@/lib/places/stocking/table-advice';
import { rangeText } from '@/lib/places/tables/ranges';
import { tablesIn } from '@/lib/places/tables/roll-table';
import { recordsOfKind, type PrepIndex } from '@/lib/prep/records';
import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Section } from '@/lib/prep/records/site';
import { WanderingOdds } from '../../delve/wandering-odds';
import { useDesk } from '../../desk';
import { Note } from '../step-parts';
import { SLOT_GUIDES } from './slots';
import type { TableActions } from './use-table-actions';

function DefaultFrequency(): ReactElement {
  return (
    <div className="grid gap-3 @2xl:grid-cols-2">
      {defaultFrequency().map(({ id, name, dice, rows }) => (
        <div key={id} className="card">
          <h4 className="label mb-1">
            {name} · <span className="normal-case">{dice}</span>
          </h4>
          {rows.map((row) => (
            <p key={row.id} className="flex gap-3 border-t py-1">
              <b className="w-8 shrink-0 tabular-nums">{rangeText(row)}</b> {row.text}
              {row.tableIds.length > 0 && ': roll the second table'}
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

/** What a frequency table rolls in turn is part of the same decision, so it is edited with it. */
function Nested({ table, prep }: { table: RandomTable; prep: PrepIndex }): ReactElement[] {
  const ids = new Set(table.rows.flatMap(({ tableIds }) => tableIds));
  return [...ids]
    .flatMap((id) => (id === table.id ? [] : (tablesIn(prep)(id) ?? [])))
    .map((inner) => (
      <div key={inner.id} className="mt-2 grid grid-cols-1 gap-2 border-t pt-3">
        <h4 className="font-semibold wrap-anywhere">{inner.name}</h4>
        <TableEditor table={inner} columns="frequency" />
      </div>
    ));
}

interface SlotTableProps {
  prep: PrepIndex;
  section: Section;
  slot: Slot;
  actions: TableActions;
}

export function SlotTable({ prep, section, slot, actions }: SlotTableProps): ReactElement {
  const shelf = { site: useDesk().site, prep };
  const table = tableOf(shelf, section, slot);
  const standing = standingOf(shelf, section, slot);
  const choices = recordsOfKind(prep, 'randomTable').toSorted((one, other) =>
    one.name.localeCompare(other.name),
  );
  const sharers = shelf.site.sections.filter(
    (other) => table && other.id !== section.id && other[`${slot}Id`] === table.id,
  );
  const isFrequency = slot === 'frequency';
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-2.5">
      <div className="flex flex-wrap items-center gap-1.5">
        <h3 className="font-title mr-1 text-lg font-semibold">{capitalised(slot)}</h3>
        <Select
          aria-label={`The ${slot} table`}
          value={table?.id ?? ''}
          onChange={({ target }) => actions.choose(slot, target.value || null)}
          className="mr-auto min-h-7! w-64 py-0.5! text-[13px]"
        >
          <option value="">{isFrequency ? 'The default' : 'A starter, made when you roll'}</option>
          {choices.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        {slot === 'wandering' && tableOf(shelf, section, 'monsters') && (
          <Button icon={Copy} onClick={actions.copyMonsters}>
            Copy the monsters
          </Button>
        )}
        {isFrequency && !table && (
          <Button icon={Pencil} onClick={actions.ownFrequency}>
            Change the frequency
          </Button>
        )}
        {!isFrequency && table && (
          <Button
            icon={Sparkles}
            title={standing === 'own' ? 'Your table is kept, and can be chosen again' : undefined}
            onClick={() => actions.makeStarters([section], () => [slot])}
          >
            Another starter
          </Button>
        )}
        {!isFrequency && (
          <Button tone="quiet" icon={FilePlus} onClick={() => actions.startBlank(slot)}>
            Start blank
          </Button>
        )}
      </div>
      <p className="text-soft text-[13px]">{SLOT_GUIDES[slot]}</p>
      {slot === 'wandering' && <WanderingOdds section={section} />}
      {standing === 'stale' && (
        <Note>
          The tags, depth or special monsters have changed, so the next roll makes this again. Edit
          it, and it is yours to keep.
        </Note>
      )}
      {sharers.length > 0 && (
        <Note>An edit here also changes {sharers.map(({ name }) => name).join(', ')}.</Note>
      )}
      {table && (
        <TableEditor
          table={table}
          columns={isFrequency || slot === 'monsters' ? slot : undefined}
        />
      )}
      {table && <Note>{adviceOn(table, slot)}</Note>}
      {table && isFrequency && <Nested table={table} prep={prep} />}
      {!table && isFrequency && <DefaultFrequency />}
      {!table && !isFrequency && (
        <EmptyState
          icon={Table2}
          title={`No ${slot} table yet`}
          action={
            <Button
              icon={Sparkles}
              onClick={() => actions.makeStarters([section], (each) => slotsDue(shelf, each))}
            >
              Make starters from the tags
            </Button>
          }
        >
          Rolling the level makes one from the tags. Make it now to read and change it first, or
          choose a table of your own.
        </EmptyState>
      )}
    </div>
  );
}
