'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { Deeds } from './deeds';
import { Lights } from './lights';
import { NewTimerButton, Timers } from './timers';
import { useDelve } from './use-delve';
import { WanderingCheck } from './wandering-check';

/** What is counted while the party is in a site, and what it can do in `room`, where it stands. */
export function DelvePanel({ room }: { room: Room }): ReactElement {
  const { site } = useDesk();
  const { turn } = useDelve();
  const { PartyPace, PartyHaul } = usePanels();
  return (
    <section
      aria-label="The delve"
      className="bg-panel grid shrink-0 grid-cols-1 gap-1 border-t px-3 py-1.5 text-[13px] print:hidden"
    >
      <div className="flex flex-wrap items-center gap-x-1">
        <b title="Turns spent since the party came in" className="mr-1 tabular-nums">
          Turn {turn}
        </b>
        <Lights />
        {/* It gives way before the row breaks in two, which would resize the map. */}
        <div className="text-soft flex min-w-0 flex-1 justify-end overflow-hidden">
          {PartyPace && <PartyPace isBrief />}
        </div>
        <div className="ml-auto flex items-center">
          <WanderingCheck section={site.sectionOf(room)} />
          <NewTimerButton />
        </div>
      </div>
      <Deeds room={room} />
      <div className="text-soft flex flex-wrap items-center justify-between gap-x-4 gap-y-1 empty:hidden">
        <Timers />
        {PartyHaul && <PartyHaul />}
      </div>
    </section>
  );
}
