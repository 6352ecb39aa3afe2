'use client';

import { Plus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useCreatureList } from '@/lib/client/use-library';
import { creatureReader, type ReadCreatures } from '@/lib/places/tables/named-creatures';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { Creatures } from './row-extras';

const MOST_NAMED = 4;

export function useCreatureReader(): ReadCreatures {
  const creatures = useCreatureList()?.creatures;
  return useMemo(() => creatureReader(creatures ?? []), [creatures]);
}

interface CreatureOfferProps {
  lines: RosterLine[];
  onAccept(): void;
}

/** Creatures that are only words so far. They are offered, since a rat in a row may be a dead one. */
export function CreatureOffer({ lines, onAccept }: CreatureOfferProps): ReactElement | null {
  if (lines.length === 0) return null;
  const named = lines.slice(0, MOST_NAMED).map((line, place) => ({ ...line, id: `m${place}` }));
  return (
    <div className="text-soft flex items-center gap-3 rounded-[10px] border border-dashed py-1.5 pr-1.5 pl-3 text-[13px] print:hidden">
      <p className="min-w-0 grow wrap-anywhere">
        The words name <Creatures lines={named} />
        {lines.length > named.length && ` and ${lines.length - named.length} more`}. Add them, and a
        roll can start the fight.
      </p>
      <Button icon={Plus} onClick={onAccept}>
        Add the creatures
      </Button>
    </div>
  );
}
