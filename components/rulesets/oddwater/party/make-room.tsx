'use client';

import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useOnePress } from '@/components/party/use-one-press';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import { useFigures } from '../figures/use-figures';
import { useHouse } from '../use-oddwater';
import { placesTaken } from './places';

function usePlaces(): { taken: number; isFull: boolean } {
  const taken = placesTaken(useTable().state.party);
  return { taken, isFull: taken >= useHouse().limits.activeHeroes };
}

function OneMorePlace(): ReactElement {
  const { edit } = useFigures();
  const limit = usePlaces().taken + 1;
  const press = useOnePress(() => edit({ 'limits.activeHeroes': limit }, 'raising the limit'));
  return <Button {...press}>Allow {limit} active heroes</Button>;
}

/** Said before a newcomer is added, and not only after. */
export function PlacesFull(): ReactElement | null {
  const { taken, isFull } = usePlaces();
  if (!isFull) return null;
  return (
    <p className="border-amber/50 mb-3 flex items-center gap-3 rounded-lg border px-3 py-1.5">
      <span className="grow">
        All {taken} active places are taken, so the next hero waits in reserve.
      </span>
      <OneMorePlace />
    </p>
  );
}

export function MakeRoom({ hero, onClose }: { hero: Hero; onClose(): void }): ReactElement {
  const send = useSend();
  const { taken, isFull } = usePlaces();
  const active = useTable()
    .state.party.heroes.filter(({ inReserve, companion }) => !inReserve && companion === null)
    .toSorted((a, b) => Number(b.fallen) - Number(a.fallen));

  function makeActive(inPlaceOf?: string): void {
    void send({ type: 'hero.edit', heroId: hero.id, changes: { inReserve: false }, inPlaceOf });
    onClose();
  }

  // The server must have the new limit first, and the house values change only once it has.
  const takeThePlace = useEffectEvent(() => makeActive());
  useEffect(() => {
    if (!isFull) takeThePlace();
  }, [isFull]);

  return (
    <Dialog
      title={`Make ${hero.name} active`}
      description={`All ${taken} active places are taken. Whoever gives theirs up goes into reserve.`}
      width="narrow"
      onClose={onClose}
    >
      <div className="grid gap-1.5">
        {active.map(({ id, name, fallen }) => (
          <Button key={id} onClick={() => makeActive(id)}>
            Swap with {name}
            {fallen && ', who has fallen'}
          </Button>
        ))}
      </div>
      <DialogButtons>
        <OneMorePlace />
      </DialogButtons>
    </Dialog>
  );
}
