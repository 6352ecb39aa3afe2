'use client';

import { Dices, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ImportLink } from '@/components/import/import-link';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { useEditing } from '@/components/prep/editing/use-editing';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Input } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { Loading, Page } from '@/components/ui/page';
import { newRecordId, useRecords } from '@/lib/client/prep';
import { counted } from '@/lib/engine/words';
import { mentions } from '@/lib/places/tables/find-tables';
import { newTable } from '@/lib/places/tables/row-edits';
import { shelvesOf, type Shelf } from '@/lib/places/tables/shelves';
import { exampleTable } from './example-table';
import { TableRows } from './table-rows';
import { useTableActions } from './use-table-actions';

function Shelves({ shelves, query }: { shelves: Shelf[]; query: string }): ReactElement {
  const found = shelves
    .map(({ site, tables }) => ({
      site,
      tables: tables.filter((table) => mentions(table, query, site?.name)),
    }))
    .filter(({ tables }) => tables.length > 0);
  const countIn = (some: Shelf[]): number => new Set(some.flatMap(({ tables }) => tables)).size;
  return (
    <>
      <p role="status" className="label border-b pb-2">
        {query && `${countIn(found)} of `}
        {counted(countIn(shelves), 'table')}
      </p>
      <div className="*:first:border-t-0">
        {found.map(({ site, tables }) =>
          site ? (
            <Folded
              key={site.id}
              title={site.name}
              gist={counted(tables.length, 'table')}
              startsOpen={query !== ''}
            >
              <TableRows tables={tables} />
            </Folded>
          ) : (
            <TableRows key="" tables={tables} />
          ),
        )}
      </div>
      {found.length === 0 && (
        <p className="text-soft py-6 wrap-anywhere">No table matches “{query}”.</p>
      )}
    </>
  );
}

export function TableList(): ReactElement {
  const [tables, sites, sections] = [
    useRecords('randomTable'),
    useRecords('site'),
    useRecords('section'),
  ];
  const { add } = useTableActions();
  const [query, setQuery] = useState('');
  const [{ control, open }, opener] = useEditing();
  if (!tables || !sites || !sections) return <Loading what="the tables" />;

  const addButton = (
    <Button ref={opener} tone="go" icon={Plus} onClick={() => open()}>
      New table
    </Button>
  );
  const tools = tables.length > 0 && (
    <>
      <Input
        type="search"
        aria-label="Filter the tables"
        placeholder="Filter by any word"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        className="w-56 print:hidden"
      />
      {addButton}
    </>
  );
  const firstSteps = (
    <>
      {addButton}
      <Button onClick={() => add(exampleTable())}>Try an example</Button>
    </>
  );
  return (
    <Page
      title="Random tables"
      tools={
        <>
          <ImportLink what="tables" />
          {tools}
        </>
      }
    >
      {control && (
        <div className="mb-4 max-w-xl">
          <InPlaceEditor
            {...control}
            fields={[
              {
                key: 'name',
                label: 'Name of the table',
                value: '',
                example: 'Name it: Tavern rumours',
              },
            ]}
            onSave={({ name }) => add(newTable(newRecordId(), name))}
          />
        </div>
      )}
      {tables.length > 0 && (
        <Shelves shelves={shelvesOf(tables, sites, sections)} query={query.trim()} />
      )}
      {tables.length === 0 && !control && (
        <EmptyState icon={Dices} title="No tables yet" action={firstSteps}>
          Rumours, weather, what is in the pockets, who is on the road. Type a list or paste one,
          and the dice fit themselves to it. Then roll it from any page by typing its name in the
          bar below.
        </EmptyState>
      )}
    </Page>
  );
}
