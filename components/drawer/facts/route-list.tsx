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
  const name = useTitle(useAnyRecord(route.viaId ?? '')) || route.how || 'this route';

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
      <div className="flex items-start gap-2 text-[13px]">
        <div className="min-w-0 grow pt-0.5 [&_a]:py-1">
          {route.viaId && <RecordName target={route.viaId} shown={null} />}
          {route.how && <p className={route.viaId ? 'text-soft' : undefined}>{route.how}</p>}
          {isInDoubt(way, known) && <p className="text-amber text-xs">Played, and not ticked</p>}
        </div>
        <RouteButtons {...way} standing={standingOf(way, known)} name={name} />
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
