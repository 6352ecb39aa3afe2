'use client';

import clsx from 'clsx';
import { ChevronRight, KeyRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { EditableRow } from '@/components/prep/editing/editable-row';
import { MarginMark } from '@/components/prep/readiness/margin-mark';
import { usePrepActions } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import { isLearned, isOutOfReach, openRoutes, type Knowledge } from '@/lib/prep/facts/routes';
import type { Fact } from '@/lib/prep/records/fact';
import { lastActions } from '../drawer-list';
import type { DrawerRequest } from '../open-drawer';
import { FactEditor } from './fact-editor';
import { FactLine } from './fact-line';
import { RouteList } from './route-list';

function routesInWords(fact: Fact, known: Knowledge): string {
  const { length } = fact.routes;
  if (length === 0) return 'no routes yet';
  const routes = `${length} ${length === 1 ? 'route' : 'routes'}`;
  if (isLearned(fact, known)) return routes;
  const open = openRoutes(fact, known).length;
  return open === 0 ? 'no route left' : `${open} of ${routes} open`;
}

interface FactRowProps {
  fact: Fact;
  known: Knowledge;
  request: DrawerRequest;
}

export function FactRow({ fact, known, request }: FactRowProps): ReactElement {
  const { edit, remove } = usePrepActions();
  const isSought = request.recordId === fact.id;
  const isStuck = isOutOfReach(fact, known);
  const [showsRoutes, setShowsRoutes] = useState(isSought || isStuck);
  const [isUntouched, setUntouched] = useState(true);
  const hasRoutes = fact.critical || fact.routes.length > 0;

  function toggleCritical(): void {
    const critical = !fact.critical;
    const label = `marking “${fact.name}” as ${critical ? 'critical' : 'not critical'}`;
    edit(label, [changed(fact, { critical })]);
    setShowsRoutes(critical);
  }

  function toggleRoutes(): void {
    setShowsRoutes(!showsRoutes);
    setUntouched(false);
  }

  const weigh = fact.critical ? 'Not critical' : 'Critical: give it routes';
  return (
    <div className="relative">
      <EditableRow
        name={fact.name}
        actions={[
          { label: weigh, icon: KeyRound, run: toggleCritical },
          ...lastActions(fact.id, () => remove(fact)),
        ]}
        editor={(control) => <FactEditor {...control} fact={fact} />}
      >
        <FactLine fact={fact} />
      </EditableRow>
      <div className="absolute top-0 -left-1">
        <MarginMark recordId={fact.id} />
      </div>
      {hasRoutes && (
        <button
          type="button"
          aria-expanded={showsRoutes}
          onClick={toggleRoutes}
          className={clsx(
            'mt-0.5 ml-[22px] flex h-6 items-center gap-1 rounded-md pr-1.5 text-xs',
            isStuck ? 'text-red font-semibold' : 'text-soft hover:text-ink',
          )}
        >
          <ChevronRight aria-hidden size={13} className={clsx(showsRoutes && 'rotate-90')} />
          {fact.critical && 'Critical · '}
          {routesInWords(fact, known)}
        </button>
      )}
      {hasRoutes && showsRoutes && (
        <RouteList
          fact={fact}
          known={known}
          startsAdding={isSought && isUntouched && request.toWrite === true}
        />
      )}
    </div>
  );
}
