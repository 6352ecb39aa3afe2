'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useSend } from '@/lib/client/use-table';
import { isOut, type Actor } from '@/lib/engine/actors';
import type { Hero } from '@/lib/engine/state/party';
import { resourceOf } from '@/lib/rulesets/oddwater/actor-state';
import { order } from '../use-oddwater';

/** Pressing a pip fills up to it. Pressing the last full one empties it. */
export function ResourcePips({ hero }: { hero: Hero }): ReactElement | null {
  const send = useSend();
  const { name, left, max } = resourceOf(hero);
  if (max === 0) return null;

  return (
    <div role="group" aria-label={`${hero.name}'s ${name}`} className="flex items-center gap-2">
      <span className="label">{name}</span>
      <span className="flex min-w-0 grow flex-wrap">
        {Array.from({ length: max }, (_, place) => {
          const next = place + 1 === left ? place : place + 1;
          return (
            <button
              key={place}
              type="button"
              aria-label={`Set ${name} to ${next}`}
              title={`Set ${name} to ${next}`}
              // Focus stays on the page, so that Enter goes on working.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => void send(order({ type: 'setResource', heroId: hero.id, left: next }))}
              className="hover:bg-raised grid size-6 place-content-center rounded-full"
            >
              <span
                className={clsx(
                  'size-3.5 rounded-full border-[1.5px]',
                  place < left ? 'border-amber bg-amber' : 'border-faint',
                )}
              />
            </button>
          );
        })}
      </span>
      <span className="whitespace-nowrap tabular-nums">
        <b>{left}</b> <span className="text-soft">/ {max}</span>
      </span>
    </div>
  );
}

export function RowNote({ actor }: { actor: Actor }): ReactElement | null {
  const resource = actor.hero && !isOut(actor) ? resourceOf(actor.hero) : null;
  if (!resource || resource.max === 0) return null;
  return (
    <span className="text-soft text-xs whitespace-nowrap">
      {resource.left}/{resource.max} {resource.name}
    </span>
  );
}
