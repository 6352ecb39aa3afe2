'use client';

import clsx from 'clsx';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Chip } from '@/components/ui/chip';
import { Peek } from '@/components/ui/peek';
import { isLearned, isWaiting, routesThrough, standingOf } from '@/lib/prep/facts/routes';
import { openDrawer } from '../open-drawer';
import { RouteButtons } from './route-buttons';
import { useFacts } from './use-facts';

/** The facts that can be learned through a scene, an NPC or a place. */
export function RoutesThrough({ viaId }: { viaId: string }): ReactNode {
  const { facts, known } = useFacts();
  const ways = routesThrough(facts, viaId);
  if (ways.length === 0) return null;
  return (
    <section aria-label="To be learned here" className="mt-2 font-sans text-sm first:mt-0">
      <h2 className="label mb-1">To be learned here</h2>
      <ul className="grid gap-2">
        {ways.map((way) => {
          const { fact, route } = way;
          const standing = standingOf(way, known);
          const isKnown = isLearned(fact, known);
          return (
            <li key={`${fact.id} ${route.id}`} className="flex items-start gap-3">
              <div className="min-w-0 grow wrap-anywhere">
                <button
                  type="button"
                  onClick={() => openDrawer('Facts', fact.id)}
                  className={clsx('named min-h-6 text-left', isKnown && 'text-soft')}
                >
                  {fact.name}
                </button>
                {route.how && <p className="text-soft text-[13px]">{route.how}</p>}
                {isKnown && standing !== 'found' && (
                  <p className="text-faint text-xs">Learned another way</p>
                )}
              </div>
              <RouteButtons {...way} standing={standing} name={fact.name} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** A mark on a scene's line, for as long as there is something to learn in it. */
export function FactsWaiting({ viaId }: { viaId: string }): ReactNode {
  const { facts, known } = useFacts();
  const waiting = routesThrough(facts, viaId).filter((way) => isWaiting(way, known));
  const factIds = [...new Set(waiting.map(({ fact }) => fact.id))];
  if (factIds.length === 0) return null;
  return (
    <Peek card={<RoutesThrough viaId={viaId} />}>
      <button
        type="button"
        aria-label={`${factIds.length} ${factIds.length === 1 ? 'fact' : 'facts'} to learn here`}
        onClick={() => openDrawer('Facts', factIds[0])}
        className="-my-1 inline-flex h-6 items-center rounded-full align-middle font-sans print:hidden"
      >
        <Chip className="hover:text-ink tabular-nums">
          <KeyRound aria-hidden size={11} />
          {factIds.length}
        </Chip>
      </button>
    </Peek>
  );
}
