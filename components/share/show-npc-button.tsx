'use client';

import type { ReactElement } from 'react';
import { useScreen } from '@/lib/client/use-screen';
import { knownAs } from '@/lib/prep/recap/public-names';
import type { Npc } from '@/lib/prep/records/npc';
import { ShowButton } from './show-button';

/** Puts an NPC's public face on the players' screen. */
export function ShowNpcButton({ npc }: { npc: Npc }): ReactElement {
  const { subject, curtain } = useScreen().showing;
  return (
    <ShowButton
      subject={{ kind: 'npc', npcId: npc.id }}
      isOnScreen={!curtain && subject.kind === 'npc' && subject.npcId === npc.id}
      title={`Players see the name “${knownAs(npc)}”, with any portrait and description`}
    />
  );
}
