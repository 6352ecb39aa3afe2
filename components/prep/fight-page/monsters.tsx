'use client';

import { Gauge } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { castOf } from '@/lib/prep/fight-page';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { EncounterBuilder } from '../fights/builder';
import { useOutlook } from '../fights/use-outlook';
import { CreatureCard } from './creature-card';
import { Forces } from './forces';
import { PageSlot, SlotProse } from './page-slot';

export function Monsters({ fight }: { fight: PlannedFight }): ReactElement {
  const { partySize, blockOf } = useOutlook(fight);
  const cast = castOf(fight).filter(({ line }) => blockOf(line.creatureId));
  const [isBuilding, setBuilding] = useState(false);
  const build = (
    <Button icon={Gauge} onClick={() => setBuilding(true)} className="-mt-[5px] ml-auto">
      Build the encounter
    </Button>
  );

  return (
    <PageSlot slot="monsters" aside={build}>
      {isBuilding && <EncounterBuilder fight={fight} onClose={() => setBuilding(false)} />}
      <Forces fight={fight} partySize={partySize} />
      <SlotProse fight={fight} slot="monsters" />
      <div className="grid grid-cols-1 items-start gap-3 print:block print:columns-2 print:[zoom:0.92] print:*:mb-3">
        {cast.map((member) => (
          <CreatureCard
            key={member.line.id}
            fight={fight}
            member={member}
            block={blockOf(member.line.creatureId)}
          />
        ))}
      </div>
    </PageSlot>
  );
}
