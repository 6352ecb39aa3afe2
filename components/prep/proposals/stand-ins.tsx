'use client';

import type { ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import { useCreatureList } from '@/lib/client/use-library';
import { capitalised } from '@/lib/engine/words';
import type { Bestiary } from '@/lib/prep/adventure/bestiary';
import type { Proposal } from '@/lib/prep/adventure/proposals';

interface StandInsProps {
  proposals: readonly Proposal[];
  bestiary: Bestiary;
  onChoose(kind: string, creatureId: string): void;
}

/** Each creature that the bestiary lacks, with the one whose numbers it will have. */
export function StandIns({ proposals, bestiary, onChoose }: StandInsProps): ReactElement | null {
  const creatures = useCreatureList()?.creatures.toSorted((a, b) => a.name.localeCompare(b.name));
  const foes = proposals
    .flatMap((proposal) => (proposal.kind === 'fight' ? [proposal, ...proposal.waves] : []))
    .flatMap((group) => group.foes);
  const lacking = [...new Set(foes.map(({ kind }) => kind))].filter((kind) => !bestiary.idOf(kind));
  if (lacking.length === 0) return null;
  return (
    <div className="border-t py-3">
      <p className="text-soft mb-2">
        <b className="text-amber">Not in the bestiary.</b> These keep their names, and borrow
        numbers. Check our guesses before you accept their fights.
      </p>
      <div className="grid max-w-md grid-cols-1 gap-1">
        {lacking.map((kind) => (
          <label key={kind} className="grid grid-cols-[10rem_minmax(0,1fr)] items-center gap-2">
            <span className="leading-4">{capitalised(kind)} as</span>
            <Select
              value={bestiary.standInFor(kind)}
              onChange={({ target }) => onChoose(kind, target.value)}
            >
              {creatures?.map(({ id, name, rank }) => (
                <option key={id} value={id}>
                  {name} · {rank}
                </option>
              ))}
            </Select>
          </label>
        ))}
      </div>
    </div>
  );
}
