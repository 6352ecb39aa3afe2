'use client';

import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { EditableRow } from '@/components/prep/editing/editable-row';
import type { Closing } from '@/components/prep/editing/in-place-editor';
import { useTitle } from '@/components/prep/links/use-title';
import { RecordName } from '@/components/prep/page/record-name';
import { useAnyRecord, usePrepActions } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import { isInDoubt, standingOf, type FactRoute, type Knowledge } from '@/lib/prep/facts/routes';
import { MOST_ROUTES, type Fact } from '@/lib/prep/records/fact';
import { focusDrawer } from '../open-drawer';
import { RouteButtons } from './route-buttons';
import { RouteEditor } from './route-editor';

function RouteRow({ known, ...way }: FactRoute & { known: Knowledge }): ReactElement {
  const { fact, route } = way;
  const { edit } = usePrepActions();
  const via = useTitle(useAnyRecord(route.viaId ?? ''));
  const name = [via, route.how].filter(Boolean).join(', ') || 'something deleted';

  function remove(): void {
    const routes = fact.routes.filter(({ id }) => id !== route.id);
    focusDrawer();
    edit(`deleting a route to “${fact.name}”`, [changed(fact, { routes })]);
  }

  return (
    <EditableRow
      name={`the route: ${name}`}
      actions={[{ label: 'Delete', icon: Trash2, danger: true, run: remove }]}
      editor={(control) => <RouteEditor {...control} {...way} />}
    >
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-2 text-[13px]">
        <p className="pt-0.5 [&_a]:py-1">
          {route.viaId ? <RecordName target={route.viaId} shown={null} /> : route.how}
        </p>
        <RouteButtons {...way} standing={standingOf(way, known)} name={name} />
        {route.viaId && route.how && <p className="text-soft col-span-2">{route.how}</p>}
        {isInDoubt(way, known) && (
          <p className="text-amber col-span-2 text-xs">Played, and not ticked</p>
        )}
      </div>
    </EditableRow>
  );
}

interface RouteListProps {
  fact: Fact;
  known: Knowledge;
  startsAdding: boolean;
}

export function RouteList({ fact, known, startsAdding }: RouteListProps): ReactElement {
  const [adding, setAdding] = useState<{ now: boolean; closed?: Closing }>({ now: startsAdding });
  const hasRoom = fact.routes.length < MOST_ROUTES;
  return (
    <div className="mt-1.5 ml-2 grid grid-cols-1 gap-2 border-l pl-[17px]">
      {fact.routes.map((route) => (
        <RouteRow key={route.id} fact={fact} route={route} known={known} />
      ))}
      {adding.now && (
        <RouteEditor fact={fact} onClose={(closed) => setAdding({ now: false, closed })} />
      )}
      {!adding.now && hasRoom && (
        <div className="-ml-1.5">
          <AddButton
            autoFocus={adding.closed !== undefined && adding.closed !== 'left'}
            onClick={() => setAdding({ now: true })}
          >
            Add a route
          </AddButton>
        </div>
      )}
    </div>
  );
}
