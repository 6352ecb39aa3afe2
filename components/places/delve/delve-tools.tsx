'use client';

import { Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Store, useStore } from '@/lib/client/store';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { DelvePanel } from './delve-panel';
import { KeyButton } from './key-button';
import { Timers } from './timers';
import { useDelve } from './use-delve';

/** Null until the GM folds or unfolds the panel. */
const chosen = new Store<boolean | null>(null);

/** A manor full of guests needs no torches, so the panel stays folded until the site calls for it. */
function usePanel(): { room: Room | undefined; isOpen: boolean } {
  const { site, state, view, isDrawing } = useDesk();
  const { lights, timers, isFleeing } = useDelve();
  const choice = useStore(chosen);
  const isCalledFor =
    lights.length + timers.length > 0 || site.sections.some(({ wanderingId }) => wanderingId);
  const room = view === 'map' && !isDrawing ? site.room(state.partyRoomId) : undefined;
  return { room, isOpen: isFleeing || (choice ?? isCalledFor) };
}

export function DelveToggle(): ReactElement | null {
  const { room, isOpen } = usePanel();
  if (!room) return null;
  return (
    <KeyButton
      icon={Flame}
      hotkey="D"
      aria-expanded={isOpen}
      title={`${isOpen ? 'Hide' : 'Show'} light, doors, searching and wandering monsters`}
      className="aria-expanded:border-amber aria-expanded:text-amber"
      onPress={() => chosen.set(!isOpen)}
    >
      Delve
    </KeyButton>
  );
}

/** Under the map. Folded, or once the party is out, what is left of it is the timers and the haul. */
export function DelveTools(): ReactElement | null {
  const { state } = useDesk();
  const { room, isOpen } = usePanel();
  const { PartyHaul } = usePanels();
  if (room && isOpen) return <DelvePanel room={room} />;
  if (!room && state.partyRoomId !== null) return null;
  return (
    <div className="bg-panel flex shrink-0 flex-wrap items-center justify-end gap-x-4 gap-y-1 border-t px-3 py-1.5 text-[13px] empty:hidden print:hidden">
      <Timers />
      {PartyHaul && <PartyHaul />}
    </div>
  );
}
