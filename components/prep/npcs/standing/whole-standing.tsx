'use client';

import { useMemo, type ReactElement } from 'react';
import { Folded } from '@/components/ui/folded';
import { counted } from '@/lib/engine/words';
import { bondKey, bondsAmong } from '@/lib/prep/npcs/standing';
import type { Npc } from '@/lib/prep/records/npc';
import { BondText } from './bond-text';
import { StandingGraph } from './standing-graph';

/** Every tie in the campaign. It shows nothing until there is one. */
export function WholeStanding({ npcs }: { npcs: readonly Npc[] }): ReactElement | null {
  const bonds = useMemo(() => bondsAmong(npcs), [npcs]);
  if (bonds.length === 0) return null;
  return (
    <section id="standing" aria-label="Standing" className="mt-8 grid grid-cols-1 gap-2">
      <h2 className="label">Standing</h2>
      <StandingGraph bonds={bonds} />
      <Folded title="In words" gist={counted(bonds.length, 'tie')}>
        <ul className="gap-x-8 @3xl:columns-2">
          {bonds.map((bond) => (
            <li key={bondKey(bond)} className="break-inside-avoid py-0.5">
              <BondText bond={bond} />
            </li>
          ))}
        </ul>
      </Folded>
    </section>
  );
}
