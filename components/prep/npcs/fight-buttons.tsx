'use client';

import { Swords } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { Button, buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { activeFight, type TableState } from '@/lib/engine/state/table-state';
import type { Npc } from '@/lib/prep/records/npc';
import type { Side } from '@/lib/prep/records/planned-fight';

interface FightButtonsProps {
  npc: Npc;
  creatureId: string;
  onJoined?(): void;
}

function isFighting(state: TableState, { name }: Npc): boolean {
  const combatants = activeFight(state)?.combatants ?? [];
  return combatants.some((one) => one.kind === 'creature' && one.name === name);
}

/** Puts an NPC in the fight on the table, or sets one up. Players see the name that they know. */
export function FightButtons({ npc, creatureId, onJoined }: FightButtonsProps): ReactElement {
  const tracker = `${useCampaign().home}/tracker`;
  const router = useRouter();
  const send = useSend();
  const state = useTablePart(({ table }) => table.state);

  async function join(side: Side): Promise<void> {
    const { name, alias } = npc;
    const { ok } = await send((table) =>
      isFighting(table.state, npc)
        ? null
        : { type: 'fight.add', creature: creatureId, name, alias, side },
    );
    if (!ok) return;
    onJoined?.();
    router.push(tracker);
  }

  if (isFighting(state, npc)) {
    return (
      <Link href={tracker} className={buttonLook()}>
        <Swords aria-hidden size={14} /> In the fight
      </Link>
    );
  }
  return (
    <>
      <Button tone="go" icon={Swords} onClick={() => void join('foes')}>
        {activeFight(state) ? 'Add to the fight' : 'Start a fight'}
      </Button>
      <Button onClick={() => void join('party')}>As an ally</Button>
    </>
  );
}
