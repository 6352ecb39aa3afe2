'use client';

import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useSend, useTable } from '@/lib/client/use-table';
import type { FightRecord } from '@/lib/engine/history';
import type { Hero } from '@/lib/engine/state/party';

function Runaway({ hero: { id: heroId, name, inReserve } }: { hero: Hero }): ReactElement {
  const send = useSend();
  const [isBack, setBack] = useState(false);
  const isOpen = !inReserve && !isBack;
  const fate = inReserve ? ', and is gone: in reserve on the Party page.' : ', and has come back.';
  return (
    <li className="flex items-center gap-2">
      <p className="min-w-0 grow wrap-anywhere">
        <b>{name}</b> fled{isOpen ? '. Gone, or comes back?' : fate}
      </p>
      {isOpen && (
        <>
          <Button
            aria-label={`${name} is gone`}
            onClick={() => void send({ type: 'hero.edit', heroId, changes: { inReserve: true } })}
          >
            Gone
          </Button>
          <Button aria-label={`${name} comes back`} onClick={() => setBack(true)}>
            Comes back
          </Button>
        </>
      )}
    </li>
  );
}

/** Asks what became of each companion who ran from a fight. */
export function Runaways({ fight }: { fight: FightRecord }): ReactElement | null {
  const runaways = useTable().state.party.heroes.filter(
    ({ id, companion, fallen }) =>
      companion && !fallen && fight.heroes.some((each) => each.id === id && each.hasFled),
  );
  if (runaways.length === 0) return null;
  return (
    <ul aria-label="Runaways" className="grid grid-cols-1 gap-1.5 border-t pt-3">
      {runaways.map((hero) => (
        <Runaway key={hero.id} hero={hero} />
      ))}
    </ul>
  );
}
